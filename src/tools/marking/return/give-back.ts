import { join } from 'node:path';
import { save } from '../../support/files';
import type { MarksFolder } from '../records/marks-folder';
import type { Roster } from '../records/roster';
import type { StudentRecord } from '../records/student-record';
import { keyOf } from '../submissions/student';
import { feedbackZipOf, finalTableOf, Handover, LETTERS, type Stray } from './handover';
import { Letter } from './letter';
import { Mark } from './mark';
import { newsOf } from './news';
import type { Worksheet } from './worksheet';

export const WORKSHEET = 'worksheet.csv';

export interface ReturnReport {
  /** Each is about a grade that does not arrive, or may not. */
  readonly warnings: readonly string[];
  readonly notices: readonly string[];
  readonly summary: string;
}

/** Writes the grades and the letters, and notes in each record what was returned. */
export function giveBack(folder: MarksFolder, roster: Roster, worksheet?: Worksheet): ReturnReport {
  const marks = marksIn(folder, roster);
  const strays = straysIn(folder, roster);
  const lost = roster.missing.map(([, name]) => ({
    student: { name, id: '' },
    lacks: 'the record is missing',
  }));
  const grades = worksheet?.filledWith(marks);
  const letters = marks.map((mark) => new Letter(mark, folder.path));
  const ready = letters.filter(({ mark }) => mark.final !== undefined);
  const notices = letters.flatMap(newsOf);

  const handover = new Handover(folder.path, roster.data.written);
  const zip = join(folder.path, 'feedback.zip');
  const files = [handover.put('final.csv', finalTableOf(marks, [...strays, ...lost])), zip];
  save(zip, feedbackZipOf(ready));
  const finals = new Map(marks.map(({ record, final }) => [record, final]));
  const isAsReturned = (record: StudentRecord): boolean => {
    const { final, id = record.student.id } = record.data.returned ?? {};
    return final === finals.get(record) && id === record.student.id;
  };
  const hasChanged = lost.length > 0 || !roster.records.every(isAsReturned);
  if (grades) files.push(handover.put(WORKSHEET, grades.text));
  else if (hasChanged && handover.withdraw(WORKSHEET))
    notices.push(
      `${WORKSHEET} held old grades, so it is removed; add --worksheet to get a new one`,
    );
  handover.putLetters(ready);
  for (const record of roster.records) record.noteReturned(finals.get(record));

  const ungraded = [...marks.filter(({ final }) => final === undefined), ...strays];
  return {
    warnings: [
      ...ungraded.map(({ student, lacks }) => `${student.name} has no grade: ${lacks}`),
      ...folder.takeWarnings(roster),
      ...(grades?.warnings ?? []),
    ],
    notices: [
      ...notices,
      ...handover.kept.map((file) => `A file that was edited is kept in ${file}`),
      `Each letter is also a file in ${join(folder.path, LETTERS)}`,
      `${folder.scheme.summary}, by ${folder.schemeFile}`,
      ...(worksheet?.advice() ?? []),
    ],
    summary: `${ready.length} graded, ${ungraded.length + lost.length} not. Wrote ${files.join(', ')}`,
  };
}

/** A course site would give both letters, and either grade, to the one student who has that ID or name. */
function marksIn(folder: MarksFolder, roster: Roster): Mark[] {
  const marks = roster.present.map((record) => new Mark(record, folder));
  const keys = marks.map(({ student }) => keyOf(student));
  for (const { student, problems } of marks)
    if (keys.indexOf(keyOf(student)) !== keys.lastIndexOf(keyOf(student)))
      problems.push(`another student has this ${student.id ? 'ID' : 'name'} too`);
  return marks;
}

function straysIn({ table }: MarksFolder, roster: Roster): Stray[] {
  const absent = roster.records
    .filter(({ id, handIn }) => handIn.status === 'absent' && table?.rows.has(id))
    .map(({ id, student }) => ({ student, place: table?.rows.get(id)?.place }));
  return [...absent, ...(table?.strays ?? [])].map(({ student, place }) => ({
    student,
    lacks: `${place} names nobody in the class; mark this student, or delete the row`,
  }));
}
