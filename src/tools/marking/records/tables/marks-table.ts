import { isSameCell, numberIn } from '../../../support/csv';
import { type HandIn, UNKNOWN_WORK } from '../hand-in';
import { RESULT_COLUMNS, resultField } from '../results';
import type { Roster } from '../roster';
import { SCORE, type StudentRecord } from '../student-record';
import type { Cells, Row } from './draft';
import { StudentTable } from './student-table';

export const MARKS = 'marks.csv';

/** marks.csv: what the machine has found. A row that is added by hand begins a record. */
export class MarksTable extends StudentTable {
  protected override readonly columns = RESULT_COLUMNS;
  protected override readonly needed = [SCORE];

  constructor(folder: string, marker: string) {
    super(folder, MARKS, marker);
  }

  protected override fieldIn(column: string): string {
    return resultField(column);
  }

  protected override rowsFor(record: StudentRecord): Cells[] {
    return record.handIn.status === 'absent' ? [] : super.rowsFor(record);
  }

  protected override ownerOf(
    row: Row,
    stated: StudentRecord | undefined,
    roster: Roster,
  ): StudentRecord | undefined {
    // Once Excel has dropped a zero, only the feedback tells the students 01 and 1 apart.
    const file = row.cells.get('feedback');
    const hasFile = ({ handIn, student }: StudentRecord): boolean =>
      !!file && handIn.feedback?.file === file && isSameCell(row.student.name, student.name);
    return (
      stated ??
      roster.records.find(hasFile) ??
      roster.namedBy(row.student) ??
      this.#newcomerIn(row, roster)
    );
  }

  #newcomerIn(row: Row, roster: Roster): StudentRecord | undefined {
    if (row.student.name === '') return undefined;
    const score = numberIn(row.cells.get(SCORE) ?? '');
    const results: Pick<HandIn, 'status' | 'score'> =
      score <= 100 ? { status: 'marked', score } : { status: 'not marked' };
    return roster.add({ student: row.student, work: UNKNOWN_WORK, note: '', ...results });
  }
}
