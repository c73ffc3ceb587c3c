import type { StudentRecord } from '../student-record';
import type { Cells, Row } from './draft';
import { ListTable } from './list-table';

export const NEW_WORK = 'new-work.csv';

/** new-work.csv: who waits, since something was given for their earlier work. Deleting the row confirms it. */
export class NewWorkTable extends ListTable {
  protected override readonly columns = ['points', 'given for'];
  protected override readonly needed = [];

  constructor(folder: string, marker: string) {
    super(folder, NEW_WORK, marker);
  }

  protected override rowsFor({ waiting }: StudentRecord): Cells[] {
    const points = waiting.map(({ field, value }) => `${field} ${value}`).join(', ');
    return waiting[0] ? [new Map(Object.entries({ points, 'given for': waiting[0].work }))] : [];
  }

  protected override takeEdits(record: StudentRecord, rows: Row[]): void {
    const { revision } = this;
    if (rows.length > 0 || revision === undefined) return;
    const listed = record.asOf(revision);
    const hasOtherWorkCome = record.data.handIns.some(
      (handIn) => handIn.revision > revision && handIn.work !== listed.work,
    );
    const confirmed = record.waiting.filter((entry) =>
      listed.waiting.some(({ id }) => id === entry.id),
    );
    if (!hasOtherWorkCome) record.confirm(confirmed, this.originAt(revision));
  }
}
