import { join } from 'node:path';
import { save } from '../../support/files';
import type { MarksFolder } from '../records/marks-folder';
import type { Roster } from '../records/roster';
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
  const grades = worksheet?.filledWith(marks);
  const letters = marks.map((mark) => new Letter(mark, folder.path));
  const ready = letters.filter(({ mark }) => mark.final !== undefined);
  const notices = letters.flatMap(newsOf);

  const handover = new Handover(folder.path);
  const zip = join(folder.path, 'feedback.zip');
  const files = [handover.put('final.csv', finalTableOf(marks, strays)), zip];
  save(zip, feedbackZipOf(ready));
  const finals = new Map(marks.map(({ record, final }) => [record, final]));
  const hasChanged = roster.records.some((one) => one.data.returned?.final !== finals.get(one));
  if (grades) files.push(handover.put(WORKSHEET, grades.text));
  else if (hasChanged && handover.withdraw(WORKSHEET))
    notices.push(
      `${WORKSHEET} held old grades, so it is removed; add --worksheet to get a new one`,
    );
  const earlier = roster.records.flatMap(({ data }) => data.returned?.letter ?? []);
  const paths = handover.putLetters(ready, earlier);
  for (const record of roster.records)
    if (!finals.has(record)) record.noteReturned(undefined, undefined);
  for (const mark of marks) mark.record.noteReturned(mark.final, paths.get(mark));

  const ungraded = [...marks.filter(({ final }) => final === undefined), ...strays];
  return {
    warnings: [
      ...ungraded.map(({ student, lacks }) => `${student.name} has no grade: ${lacks}`),
      ...folder.tables
        .filter((table) => table !== folder.tables[1])
        .flatMap((table) => table.strays)
        .map(({ place }) => `${place}: no student has this name and ID, so the row is not used`),
      ...(grades?.warnings ?? []),
    ],
    notices: [
      ...notices,
      ...handover.kept.map((file) => `A file that was edited is kept in ${file}`),
      `Each letter is also a file in ${join(folder.path, LETTERS)}`,
      ...(worksheet?.advice() ?? []),
    ],
    summary: `${ready.length} graded, ${ungraded.length} not. Wrote ${files.join(', ')}`,
  };
}

/** A course site would give both letters, and either grade, to the one student who has that ID or name. */
function marksIn(folder: MarksFolder, roster: Roster): Mark[] {
  const marks = folder.classIn(roster).map((record) => new Mark(record, folder));
  const keys = marks.map(({ student }) => keyOf(student));
  for (const { student, problems } of marks)
    if (keys.indexOf(keyOf(student)) !== keys.lastIndexOf(keyOf(student)))
      problems.push(`another student has this ${student.id ? 'ID' : 'name'} too`);
  return marks;
}

function straysIn({ tables: [marks, design] }: MarksFolder, roster: Roster): Stray[] {
  const absent = roster.records.filter(
    (record) => record.handIn.status === 'absent' && design.rowsOf(record).length > 0,
  );
  const lacks = `it is in ${design.name}, but not in ${marks.name}`;
  return [...absent, ...design.strays].map(({ student }) => ({ student, lacks }));
}
