// Adds what was typed in another copy of a folder of marks, or in a part of one.
import { join } from 'node:path';
import { readScheme } from '../../assignment/scheme/read-scheme';
import { isFile } from '../../support/files';
import { DesignTable } from './design-table';
import type { HandIn } from './hand-in';
import type { MarksFolder } from './marks-folder';
import { RecordFiles, SCHEME } from './record-files';
import { REPORTS } from './reports';
import type { Roster } from './roster';
import type { StudentRecord } from './student-record';
import { feedbackIn } from './work-copy';

/** What another marker has sent. A table does not say who has typed in it, so `marker` stands for them. */
export interface Copy {
  readonly path: string;
  readonly marker: string;
  readonly roster: Roster;
  /** It may be missing, if only a record was sent. */
  readonly table?: string;
  /** Missing if only a table or a record was sent. */
  readonly folder?: string;
}

/** It returns what could not be taken. */
export function mergeCopy(copy: Copy, roster: Roster, marks: MarksFolder): string[] {
  const { path, roster: theirs, folder } = copy;
  const beganAlike = ({ id, data }: StudentRecord): boolean =>
    isSameHandIn(data.handIns[0], roster.withId(id)?.data.handIns[0]);
  if (theirs.records.length > 0 && !theirs.records.some(beganAlike))
    throw new Error(`${path} is no copy of ${marks.path}: it is of another class or marking`);
  return [
    ...theirs.records.flatMap((record) => takeRecord(record, roster, path)),
    ...takeTable(copy, roster, marks),
    ...theirs.data.warnings,
    ...(folder ? leftIn(folder, theirs, marks) : []),
  ];
}

function takeRecord(theirs: StudentRecord, roster: Roster, path: string): string[] {
  const [{ student, handIn, data }, ours] = [theirs, roster.withId(theirs.id)];
  if (!ours) return [`${student.name} is only in ${path}; mark them here too, and merge again`];
  for (const entry of data.entries) ours.adopt(entry);
  for (const sentence of data.notices) ours.notice(sentence);
  const isKnown = ours.data.handIns.some(({ work }) => work === handIn.work);
  return isKnown ? [] : [`${student.name} has other work in ${path}; mark that here too`];
}

function takeTable(copy: Copy, roster: Roster, marks: MarksFolder): string[] {
  const { table: file, marker, roster: theirs } = copy;
  if (!file || !isFile(file)) return [];
  const table = new DesignTable(file, marks.scheme);
  table.read(roster, { marker, copy: theirs });
  const strays = table.strays.map(({ place }) => `${place}: no student has this name and ID`);
  return [...new Set(table.refusals.values()), ...strays];
}

/** What has been edited in a copy, and is never merged. */
function leftIn(folder: string, theirs: Roster, marks: MarksFolder): string[] {
  const feedback = theirs.records.flatMap(({ handIn: { feedback } }) => {
    if (!feedback?.file) return [];
    const known = [undefined, feedback.text, feedbackIn(marks.path, feedback.file)];
    if (known.includes(feedbackIn(folder, feedback.file))) return [];
    return `${feedback.file} has been edited in ${folder}; to keep that, copy it to ${marks.path}`;
  });
  const [scheme, { conflicts, otherTables }] = [join(folder, SCHEME), new RecordFiles(folder)];
  if (isFile(scheme) && readScheme(scheme).differencesFrom(marks.scheme).length > 0)
    marks.tell(`${folder} was marked by another scheme; the one of ${marks.path} counts`);
  return [
    ...theirs.missing.map(([id, name]) => `${folder} lacks the record of ${name}, ${id}.json`),
    ...[...conflicts, ...otherTables].map((file) => `${file} was not read; merge that file too`),
    ...REPORTS.flatMap((report) => report.warningOn(folder, theirs) ?? []),
    ...feedback,
  ];
}

function isSameHandIn(one: HandIn, other: HandIn | undefined): boolean {
  const isMigrated = one.isMigrated && other?.isMigrated;
  return isMigrated ? one.work === other.work && one.note === other.note : one.time === other?.time;
}
