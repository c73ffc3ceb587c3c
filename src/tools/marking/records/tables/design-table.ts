import type { Scheme } from '../../../assignment/scheme/scheme';
import type { Roster } from '../roster';
import { OTHER_FIELDS, SCORE, type StudentRecord } from '../student-record';
import type { Cells, Draft, Row } from './draft';
import { StudentTable } from './student-table';

export const DESIGN = 'design.csv';

/** design.csv: the points, and all else that the lecturer gives. */
export class DesignTable extends StudentTable {
  protected override readonly columns: readonly string[];
  protected override readonly needed: readonly string[];

  readonly #lines: readonly string[];

  /** If the scheme `mayChange`, a line that has no column is new, and gets one. */
  constructor(folder: string, marker: string, { names }: Scheme, mayChange: boolean) {
    super(folder, DESIGN, marker);
    this.#lines = names;
    this.columns = [...names, ...OTHER_FIELDS];
    this.needed = [...(mayChange ? [] : names), SCORE, 'comment'];
  }

  protected override finish(draft: Draft, roster: Roster): string | undefined {
    draft.addColumns(this.#lines);
    return super.finish(draft, roster);
  }

  protected override fieldIn(column: string): string {
    return column;
  }

  /** One who has left the class keeps a row with something in it, until the lecturer deletes that. */
  protected override rowsFor(record: StudentRecord): Cells[] {
    const isKept =
      this.rowsOf(record).length > 0 && this.columns.some((field) => record.textOf(field));
    return record.handIn.status !== 'absent' || isKept ? super.rowsFor(record) : [];
  }

  protected override faultsIn(row: Row, at: number): string[] {
    const beyond = row.source.cells.slice(this.csv?.header.length).join('').trim();
    const advice = 'it has more cells than the header; put a text with a comma in double quotes';
    return beyond ? [`${this.placeOf(row)}: ${advice}`] : super.faultsIn(row, at);
  }
}
