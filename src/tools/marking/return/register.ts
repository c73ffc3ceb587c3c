import { join } from 'node:path';
import { Csv, type CsvRow, numberIn, textIn } from '../../support/csv';
import { fileInside, readText } from '../../support/files';
import { MARKS } from '../mark/marks-folder';
import { keyOf, Roster, type Student, studentIn, withZeros } from '../submissions/student';
import { DESIGN_SHEET, DesignSheet, type Entry } from './design-sheet';
import { Letter } from './letter';
import { Mark } from './mark';
import { NEW_WORK, NewWork } from './new-work';
import { type LineRemark, Remarks } from './remarks';

/** The whole class, as the tables in a folder of marks give it at one moment. */
export class Register {
  /** In the order of marks.csv, and then any student who is only in design.csv. */
  readonly marks: readonly Mark[];
  readonly roster: Roster;
  readonly sheet: DesignSheet;
  readonly remarks: ReadonlyMap<string, readonly LineRemark[]>;
  readonly #table: Csv;
  readonly #rows = new Map<Mark, CsvRow>();
  readonly #withNewWork: ReadonlySet<string>;

  constructor(readonly folder: string) {
    this.#table = new Csv(join(folder, MARKS), ['submission', 'id', 'score', 'feedback']);
    const students = this.#table.rows.map((row) => this.#studentIn(row));
    this.roster = new Roster(students);
    this.sheet = new DesignSheet(folder, this.roster);
    const entries = this.sheet.entries();
    this.remarks = new Remarks(folder, this.roster).read();
    this.#withNewWork = new NewWork(folder, this.roster).waitingAmong(entries);

    const keys = students.map(keyOf);
    for (const row of this.#table.rows) this.#rows.set(this.#markIn(row, entries, keys), row);
    const strays = [...entries].filter(([key]) => !keys.includes(key));
    const obstacle = `it is in ${DESIGN_SHEET}, but not in ${MARKS}`;
    this.marks = [
      ...this.#rows.keys(),
      ...strays.map(([, entry]) => new Mark(entry, undefined, this.sheet.rubric, [obstacle])),
    ];
  }

  /** A cell of the student's row in marks.csv. */
  cellOf(mark: Mark, column: string): string {
    const row = this.#rows.get(mark);
    return row ? textIn(this.#table.cell(row, column)) : '';
  }

  hasNewWork(student: Student): boolean {
    return this.#withNewWork.has(keyOf(student));
  }

  letterFor(mark: Mark): Letter {
    const file = fileInside(this.folder, this.cellOf(mark, 'feedback'));
    return new Letter(mark, file ? readText(file) : '', this.remarks.get(keyOf(mark.student)));
  }

  #studentIn(row: CsvRow): Student {
    return withZeros(studentIn(this.#table, row), this.#table.cell(row, 'feedback'));
  }

  #markIn(row: CsvRow, entries: ReadonlyMap<string, Entry>, keys: readonly string[]): Mark {
    const { file } = this.#table;
    const student = this.#studentIn(row);
    const key = keyOf(student);
    const entry = {
      cells: new Map(),
      points: new Map(),
      problems: [],
      ...entries.get(key),
      student,
    };
    const cell = this.#table.cell(row, 'score');
    const score = numberIn(cell) <= 100 ? numberIn(cell) : undefined;
    const obstacles: string[] = [];
    if (keys.indexOf(key) !== keys.lastIndexOf(key))
      obstacles.push(`${file} has two rows for this student`);
    if (cell !== '' && (entry.score ?? score) === undefined) {
      obstacles.push(
        `${file}, row ${row.number}, column "score": expected a number from 0 to 100, found "${cell}"`,
      );
    }
    if (this.hasNewWork(student)) {
      obstacles.push(
        `the points were given for earlier work; change them, or confirm them at the desk or by deleting the student's row in ${NEW_WORK}`,
      );
    }
    return new Mark(entry, score, this.sheet.rubric, obstacles);
  }
}
