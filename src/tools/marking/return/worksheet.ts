// A course site's own table. Its headers are in the teacher's language, so it is filled in, never made.
import { Csv, type CsvRow, numberIn } from '../../support/csv';
import type { Student } from '../submissions/student';
import { LETTERS } from './handover';
import type { Mark } from './mark';

const GRADE = ['Grade', 'Оценка'];
const MAXIMUM = ['Maximum grade', 'Максимальная оценка'];
const GROUP = ['Group', 'Группа'];

/** What Moodle's worksheet and Canvas's gradebook share: some rows of one column get a grade. */
export abstract class Worksheet {
  constructor(
    protected readonly table: Csv,
    protected readonly gradeColumn: string,
  ) {}

  /** What the lecturer should know when uploading it. */
  abstract advice(): string[];

  /** The table with the grades in it, and a warning for each grade that may not arrive. */
  filledWith(marks: readonly Mark[]): { text: string; warnings: string[] } {
    const grades = new Map<CsvRow, string>();
    const warnings: string[] = [];
    for (const { student, final } of marks) {
      if (final === undefined) continue;
      const rows = this.rowsOf(student);
      if (rows.length === 0)
        warnings.push(`${student.name} has a mark, but ${this.whyNoRow(student)}`);
      else warnings.push(...this.warningsOn(student, final));
      for (const row of rows) grades.set(row, this.#scaled(final, this.maximumFor(row)));
    }
    return { text: this.table.withCells(this.gradeColumn, grades), warnings };
  }

  protected abstract rowsOf(student: Student): readonly CsvRow[];

  /** The row that holds the maximum for this one, and the index of its cell. */
  protected abstract maximumFor(row: CsvRow): [CsvRow, number];

  protected whyNoRow({ id }: Student): string {
    return id
      ? `no row of the worksheet has the ID ${id}`
      : 'no ID to find a row of the worksheet by';
  }

  protected warningsOn(_student: Student, _final: number): string[] {
    return [];
  }

  #scaled(final: number, [row, column]: [CsvRow, number]): string {
    const cell = row.cells[column]?.trim() ?? '';
    // Only the last point or comma is the decimal mark.
    const maximum = numberIn(cell.replace(/[.,\s](?=.*[.,])/g, ''));
    if (!(maximum > 0)) {
      throw new Error(
        `${this.table.file}, row ${row.number}: expected the maximum grade in "${this.table.header[column] ?? ''}", found "${cell}"; a scale cannot be filled in`,
      );
    }
    const grade = ((final * maximum) / 100).toFixed(2);
    return /,\d*$/.test(cell) ? grade.replace('.', ',') : grade;
  }
}

class MoodleWorksheet extends Worksheet {
  readonly #maximum = MAXIMUM.find((name) => this.table.has(name));

  override advice(): string[] {
    const guess = `The maximum grade was taken from the column "${this.table.header[this.#maximumColumn] ?? ''}".`;
    const box =
      'In Moodle, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Otherwise it skips rows without a word.';
    return this.#maximum ? [box] : [guess, box];
  }

  protected override rowsOf({ name, id }: Student): readonly CsvRow[] {
    const rows = this.table.rows.filter((row) =>
      isSameId(/\d+$/.exec(row.cells[0]?.trim() ?? '')?.[0], id),
    );
    return rows.filter((row) => !this.#isAnothers(row, name));
  }

  protected override whyNoRow(student: Student): string {
    const isNamed = this.table.rows.some((row) => holdsName(row.cells, student.name));
    return (
      super.whyNoRow(student) +
      (isNamed ? ' together with this name; for teams, call the column of the groups "Group"' : '')
    );
  }

  protected override maximumFor(row: CsvRow): [CsvRow, number] {
    return [row, this.#maximumColumn];
  }

  protected override warningsOn({ name }: Student, final: number): string[] {
    return final === 0 ? [`${name} has 0, which some versions of Moodle skip`] : [];
  }

  get #maximumColumn(): number {
    return this.#maximum
      ? this.table.columnOf(this.#maximum)
      : this.table.columnOf(this.gradeColumn) + 1;
  }

  /** In a language that we do not know, a team shows only by its name standing in other rows. */
  #isAnothers(row: CsvRow, name: string): boolean {
    return (
      !holdsName(row.cells, name) && this.table.rows.some(({ cells }) => holdsName(cells, name))
    );
  }
}

/** A team's ID may equal some student's, so only its name is trusted. Each member gets the grade. */
class TeamWorksheet extends MoodleWorksheet {
  protected override rowsOf({ name }: Student): readonly CsvRow[] {
    return this.table.rows.filter((row) =>
      holdsName(
        GROUP.map((column) => this.table.cell(row, column)),
        name,
      ),
    );
  }

  protected override whyNoRow(): string {
    return 'this is a worksheet for teams, and no row has that name in its column "Group"';
  }
}

class CanvasGradebook extends Worksheet {
  override advice(): string[] {
    return [
      `Canvas has no use for feedback.zip. Give each student their file from the folder ${LETTERS}.`,
    ];
  }

  protected override rowsOf({ id }: Student): readonly CsvRow[] {
    return this.table.rows.filter((row) => isSameId(this.table.cell(row, 'ID'), id));
  }

  protected override maximumFor(): [CsvRow, number] {
    const row = this.table.rows.find(({ cells }) => cells[0]?.includes('Points Possible'));
    if (!row) throw new Error(`${this.table.file} has no row "Points Possible"`);
    return [row, this.table.columnOf(this.gradeColumn)];
  }
}

export function readWorksheet(file: string, gradeColumn?: string): Worksheet {
  const table = new Csv(
    file,
    [gradeColumn ?? GRADE],
    '; name its column of grades with --grade-column',
  );
  const column = gradeColumn ?? GRADE.find((name) => table.has(name)) ?? '';
  if (table.has('ID') && ['Student', 'LastName'].some((name) => table.columnOf(name) === 0))
    return new CanvasGradebook(table, column);
  if (gradeColumn === undefined && !MAXIMUM.some((name) => table.has(name))) {
    throw new Error(
      `${file} has no column "${MAXIMUM.join('" or "')}", and a scale cannot be filled in; if the maximum stands right after the grade, add --grade-column ${column}`,
    );
  }
  return GROUP.some((name) => table.has(name))
    ? new TeamWorksheet(table, column)
    : new MoodleWorksheet(table, column);
}

function isSameId(one: string | undefined, other: string): boolean {
  return numberIn(one ?? '') === numberIn(other);
}

/** In the names of its files, Moodle drops or changes what is no letter or digit. */
function holdsName(cells: readonly string[], name: string): boolean {
  const plain = (text: string): string => text.normalize().replace(/[^\p{L}\p{N}]/gu, '');
  return cells.some((cell) => plain(cell) !== '' && plain(cell) === plain(name));
}
