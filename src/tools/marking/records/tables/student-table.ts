import { isSameCell } from '../../../support/csv';
import { ID, NAME, type StudentRecord } from '../student-record';
import type { Cells, Row } from './draft';
import { RecordTable } from './table';

/** A table with one row for each student. A row that is deleted comes back. */
export abstract class StudentTable extends RecordTable {
  /** The field that a column shows. */
  protected abstract fieldIn(column: string): string;

  protected override rowsFor(record: StudentRecord): Cells[] {
    return [new Map(this.columns.map((column) => [column, record.textOf(this.fieldIn(column))]))];
  }

  protected override faultsIn(row: Row, at: number): string[] {
    return at > 0 ? [`${this.placeOf(row)}: ${row.student.name} has an earlier row too`] : [];
  }

  protected override takeEdits(record: StudentRecord, [row]: Row[], before: StudentRecord): void {
    for (const [column, value] of row?.cells ?? []) {
      const field = column === NAME || column === ID ? column : this.fieldIn(column);
      if (!isSameCell(value, before.textOf(field)) && isEditable(field, value, before))
        this.takeCell(record, { field, value }, row?.base);
    }
  }
}

/** Excel rounds long numbers. So an ID can be filled in and cleared again, but never changed. */
function isEditable(field: string, value: string, { student, handIn }: StudentRecord): boolean {
  const isNumber = (text: string): boolean => /^\d[\d.,]*(E\+\d+)?$/i.test(text);
  if (field === ID) return handIn.student.id === '' && (student.id === '' || value === '');
  return field !== NAME || (value !== '' && !(isNumber(value) && isNumber(student.name)));
}
