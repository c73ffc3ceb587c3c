import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { asLines, asText, Csv, csvOf, type CsvRow, numberIn, textIn } from '../../support/csv';
import { save, saveAtomically, writing } from '../../support/files';
import { keyOf, type Roster, type Student, studentIn } from '../submissions/student';
import { type Points, POINTS, Rubric } from './rubric';

export const DESIGN_SHEET = 'design.csv';
// A sheet from an earlier release lacks these.
const LATER_COLUMNS = ['adjustment', 'reason'];

/** What the lecturer has typed for one student. */
export interface Entry {
  readonly student: Student;
  /** Each cell as it was typed, by its column. */
  readonly cells: ReadonlyMap<string, string>;
  readonly points: Points;
  /** It replaces the machine's score. */
  readonly score?: number;
  readonly adjustment?: number;
  /** The cells that make no sense, each with its place and the cause. */
  readonly problems: readonly string[];
}

/** design.csv, which the lecturer fills in. It is read afresh at each use. */
export class DesignSheet {
  readonly file: string;
  readonly rubric = Rubric.ofAssignment();
  /** The columns that are there to be filled in. */
  readonly columns = [...this.rubric.names, 'score', 'comment', ...LATER_COLUMNS];

  constructor(
    folder: string,
    readonly roster: Roster,
  ) {
    this.file = join(folder, DESIGN_SHEET);
  }

  /** By each student's key. */
  entries(): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    if (!existsSync(this.file)) return entries;
    const sheet = this.#read();
    for (const row of sheet.rows) {
      const entry = this.#entryIn(sheet, row);
      const key = this.roster.keyOf(entry.student);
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
    if (!existsSync(this.file)) save(this.file, csvOf([['submission', 'id', ...this.columns]]));
    const [sheet, known] = [this.#read(), this.entries()];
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

  /** Changes one cell, and no other character of the file. */
  write(student: Student, column: string, value: string): void {
    this.addRowsFor([student]);
    const sheet = this.#read();
    const own = sheet.rows.filter(
      (row) => this.roster.keyOf(studentIn(sheet, row)) === keyOf(student),
    );
    const cell = Number.isNaN(signedNumberIn(value)) ? asLines(value) : value;
    saveAtomically(
      this.file,
      sheet.withCells(column, new Map(own.slice(-1).map((row) => [row, cell]))),
    );
  }

  #read(): Csv {
    const sheet = new Csv(this.file, [
      'submission',
      'id',
      ...this.columns.filter((name) => !LATER_COLUMNS.includes(name)),
    ]);
    for (const name of LATER_COLUMNS) sheet.has(name);
    return sheet;
  }

  #entryIn(sheet: Csv, row: CsvRow): Entry {
    const place = `${this.file}, row ${row.number}`;
    const cells = new Map(this.columns.map((name) => [name, textIn(sheet.cell(row, name))]));
    const problems: string[] = [];
    function numberAt(
      column: string,
      expected: string,
      isRight: (value: number) => boolean,
    ): number | undefined {
      const cell = cells.get(column) ?? '';
      if (isRight(signedNumberIn(cell))) return signedNumberIn(cell);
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
    const score = numberAt(
      'score',
      'a number from 0 to 100',
      (value) => value >= 0 && value <= 100,
    );
    const adjustment = numberAt(
      'adjustment',
      'a number from -100 to 100',
      (value) => Math.abs(value) <= 100,
    );
    if (adjustment && !cells.get('reason')) problems.push(`${place}: an adjustment needs a reason`);
    return { student: studentIn(sheet, row), cells, points, score, adjustment, problems };
  }
}

/** A word processor writes a minus as a longer dash. */
function signedNumberIn(cell: string): number {
  const size = numberIn(cell.replace(/^[-+−–]/, ''));
  return /^[-−–]/.test(cell) ? -size : size;
}
