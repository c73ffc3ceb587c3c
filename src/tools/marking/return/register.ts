import { join } from 'node:path';
import { Csv, type CsvRow, numberIn } from '../../support/csv';
import { isFile, readText } from '../../support/files';
import { MARKS } from '../mark/marks-folder';
import { keyOf, Roster, type Student, studentIn, withZeros } from '../submissions/student';
import { DESIGN_SHEET, DesignSheet } from './design-sheet';
import { Letter } from './letter';
import { Mark } from './mark';

/** The whole class, as the two tables in a folder of marks give it at one moment. */
export class Register {
  /** In the order of marks.csv, and then any student who is only in design.csv. */
  readonly marks: readonly Mark[];
  readonly #table: Csv;
  readonly #rows = new Map<Mark, CsvRow>();

  constructor(readonly folder: string) {
    const table = (this.#table = new Csv(join(folder, MARKS)));
    const studentOf = (row: CsvRow): Student =>
      withZeros(studentIn(table, row), table.cell(row, 'feedback'));
    const students = table.rows.map(studentOf);
    const sheet = new DesignSheet(folder);
    // An older folder of marks has no such file.
    if (!isFile(sheet.file)) sheet.addRowsFor(students);
    const entries = sheet.entries(new Roster(students));
    const keys = students.map(keyOf);

    for (const row of table.rows) {
      const student = studentOf(row);
      const entry = entries.get(keyOf(student)) ?? {
        points: new Map(),
        score: undefined,
        comment: '',
        problems: [],
      };
      const cell = table.cell(row, 'score');
      const score = numberIn(cell) <= 100 ? numberIn(cell) : undefined;
      const obstacles: string[] = [];
      if (keys.indexOf(keyOf(student)) !== keys.lastIndexOf(keyOf(student)))
        obstacles.push(`${table.file} has two rows for this student`);
      if (cell !== '' && (entry.score ?? score) === undefined)
        obstacles.push(
          `${table.file}, row ${row.number}, column "score": expected a number from 0 to 100, found "${cell}"`,
        );
      this.#rows.set(new Mark({ ...entry, student }, score, sheet.rubric, obstacles), row);
    }
    const strays = [...entries]
      .filter(([key]) => !keys.includes(key))
      .map(
        ([, entry]) =>
          new Mark(entry, undefined, sheet.rubric, [
            `it is in ${DESIGN_SHEET}, but not in ${MARKS}`,
          ]),
      );
    this.marks = [...this.#rows.keys(), ...strays];
  }

  letterFor(mark: Mark): Letter {
    const row = this.#rows.get(mark);
    const file = join(this.folder, row ? this.#table.cell(row, 'feedback') : '');
    return new Letter(mark, isFile(file) ? readText(file) : '');
  }
}
