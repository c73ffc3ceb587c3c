import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { asText, Csv, csvOf, type CsvRow, numberIn } from '../../support/csv';
import { save, writing } from '../../support/files';
import { keyOf, Roster, type Student, studentIn } from '../submissions/student';
import { type Points, POINTS, Rubric } from './rubric';

export const DESIGN_SHEET = 'design.csv';

/** What the lecturer has typed for one student. */
export interface Entry {
  readonly student: Student;
  readonly points: Points;
  /** It replaces the machine's score. */
  readonly score: number | undefined;
  readonly comment: string;
  /** The cells that make no sense, each with its place and the cause. */
  readonly problems: readonly string[];
}

/** design.csv, which the lecturer fills in. It is read afresh at each use. */
export class DesignSheet {
  readonly file: string;

  constructor(
    folder: string,
    readonly rubric = Rubric.ofAssignment(),
  ) {
    this.file = join(folder, DESIGN_SHEET);
  }

  /** By each student's key. */
  entries(roster: Roster): Map<string, Entry> {
    const sheet = new Csv(this.file);
    const entries = new Map<string, Entry>();
    for (const row of sheet.rows) {
      const entry = this.#entryIn(sheet, row);
      const key = roster.keyOf(entry.student);
      const twice = `${this.file}, row ${row.number}: ${entry.student.name} has an earlier row too`;
      entries.set(
        key,
        entries.has(key) ? { ...entry, problems: [...entry.problems, twice] } : entry,
      );
    }
    return entries;
  }

  /** It only ever adds to the end of the file, so nothing that was typed can change. */
  addRowsFor(students: readonly Student[]): void {
    if (!existsSync(this.file))
      save(this.file, csvOf([['submission', 'id', ...this.rubric.names, 'score', 'comment']]));
    const sheet = new Csv(this.file);
    const roster = new Roster(students);
    const known = new Set(sheet.rows.map((row) => roster.keyOf(studentIn(sheet, row))));
    const rows = students
      .filter((student) => !known.has(keyOf(student)))
      .map(({ name, id }) =>
        sheet.header
          .map(() => '')
          .with(sheet.columnOf('submission'), asText(name))
          .with(sheet.columnOf('id'), id),
      );
    if (rows.length > 0) writing(this.file, () => appendFileSync(this.file, sheet.addition(rows)));
  }

  #entryIn(sheet: Csv, row: CsvRow): Entry {
    const place = `${this.file}, row ${row.number}`;
    const problems: string[] = [];
    function numberAt(
      column: string,
      expected: string,
      isRight: (value: number) => boolean,
    ): number | undefined {
      const cell = sheet.cell(row, column);
      if (isRight(numberIn(cell))) return numberIn(cell);
      if (cell !== '')
        problems.push(`${place}, column "${column}": expected ${expected}, found "${cell}"`);
      return undefined;
    }
    if (row.cells.slice(sheet.header.length).join('').trim() !== '') {
      problems.push(
        `${place}: it has more cells than the header; put a text with a comma in double quotes`,
      );
    }
    const points = new Map<string, number>();
    for (const name of this.rubric.names) {
      const given = numberAt(name, '0, 1 or 2', (value) => POINTS.includes(value));
      if (given !== undefined) points.set(name, given);
    }
    const score = numberAt('score', 'a number from 0 to 100', (value) => value <= 100);
    return {
      student: studentIn(sheet, row),
      points,
      score,
      comment: sheet.cell(row, 'comment'),
      problems,
    };
  }
}
