import { type Csv, type CsvRow, numberIn } from '../../support/csv';
import type { Student } from '../submissions/student';

/** A student's final mark, if there is one. */
export interface Grade {
  readonly student: Student;
  readonly final: number | undefined;
}

/** A course site's own table. Its headers are in the teacher's language, so it is filled in, never made. */
export abstract class Worksheet {
  constructor(
    protected readonly table: Csv,
    protected readonly gradeColumn: string,
  ) {}

  /** What the lecturer should know when uploading it. */
  abstract advice(): string[];

  /** The rows that get a grade, and a warning for each grade that may not arrive. */
  filledWith(grades: readonly Grade[]): { text: string; warnings: string[] } {
    const changed = new Map<CsvRow, Map<string, string> | undefined>();
    const warnings: string[] = [];
    const claims = grades.map((grade) => ({ grade, rows: this.rowsOf(grade.student) }));
    for (const { grade, rows } of claims) {
      const { student, final } = grade;
      if (final === undefined) continue;
      const warn = (cause: string): number =>
        warnings.push(`${student.name} has a mark, but ${cause}`);
      if (rows.length === 0) warn(this.whyNoRow(student));
      for (const row of rows) {
        const rival = claims.find((one) => one.grade !== grade && one.rows.includes(row))?.grade;
        const obstacle = rival ? `fits ${rival.student.name} too` : this.obstacleIn(row, student);
        if (obstacle) warn(`row ${row.number} of the worksheet ${obstacle}, so it is left out`);
        else changed.set(row, new Map([[this.gradeColumn, this.#scaled(final, row)]]));
      }
      if (rows.some((row) => changed.has(row))) warnings.push(...this.warningsOn(student, final));
    }
    // The site reads every row, so an old grade in another row would undo a newer one.
    for (const row of this.table.rows.filter((one) => !changed.has(one) && !this.isHeading(one))) {
      changed.set(row, undefined);
      const isNamed = claims.some(({ rows }) => rows.includes(row));
      if (!isNamed) warnings.push(...this.warningsOnUnmarked(row));
    }
    return { text: this.table.edited({ changed, dropped: this.staleColumns() }), warnings };
  }

  protected abstract rowsOf(student: Student): readonly CsvRow[];

  /** Why this row must not get the student's grade. */
  protected abstract obstacleIn(row: CsvRow, student: Student): string | undefined;

  /** The row that holds the maximum for this one, and the index of its cell. */
  protected abstract maximumFor(row: CsvRow): [CsvRow, number];

  /** The site would read these too, and so undo what has been done there since the download. */
  protected abstract staleColumns(): string[];

  protected whyNoRow({ id }: Student): string {
    return id
      ? `no row of the worksheet has the ID ${id}`
      : 'no ID to find a row of the worksheet by';
  }

  protected warningsOn(_student: Student, _final: number): string[] {
    return [];
  }

  protected warningsOnUnmarked(_row: CsvRow): string[] {
    return [];
  }

  /** Whether the site needs this row to read the others. */
  protected isHeading(_row: CsvRow): boolean {
    return false;
  }

  #scaled(final: number, own: CsvRow): string {
    const [row, column] = this.maximumFor(own);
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
