import type { CsvRow } from '../../support/csv';
import type { Student } from '../submissions/student';
import { LETTERS } from './handover';
import { Worksheet } from './worksheet';

/** The columns that name a student. */
const NAMING = /^(Student|LastName|FirstName|ID|SIS \w+ ID|Integration ID|Root Account|Section)$/i;

export class CanvasGradebook extends Worksheet {
  override advice(): string[] {
    return [
      `Canvas has no use for feedback.zip. Give each student their file from the folder ${LETTERS}.`,
    ];
  }

  protected override rowsOf({ id }: Student): readonly CsvRow[] {
    return this.table.rows.filter((row) => id !== '' && this.table.cell(row, 'ID') === id);
  }

  protected override obstacleIn(row: CsvRow): string | undefined {
    return /^EX$/i.test(this.table.cell(row, this.gradeColumn)) ? 'is excused (EX)' : undefined;
  }

  protected override maximumFor(): [CsvRow, number] {
    const row = this.table.rows.find((one) => this.isHeading(one));
    if (!row) throw new Error(`${this.table.file} has no row "Points Possible"`);
    return [row, this.table.columnOf(this.gradeColumn)];
  }

  protected override isHeading({ cells }: CsvRow): boolean {
    return cells.join().includes('Points Possible');
  }

  protected override staleColumns(): string[] {
    const own = this.table.columnOf(this.gradeColumn);
    return this.table.header.filter((name, at) => at !== own && !NAMING.test(name));
  }
}
