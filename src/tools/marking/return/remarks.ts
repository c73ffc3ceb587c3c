import { join } from 'node:path';
import type { Place } from '../../classes/compiler/syntax';
import type { Roster, Student } from '../submissions/student';
import { Ledger } from './ledger';

/** What the lecturer says about one line of a student's code. */
export interface LineRemark extends Place {
  readonly code: string;
  readonly remark: string;
}

/** remarks.csv. A line of code has at most one remark. */
export class Remarks {
  readonly #ledger: Ledger;

  constructor(folder: string, roster: Roster) {
    this.#ledger = new Ledger(
      join(folder, 'remarks.csv'),
      ['file', 'line', 'code', 'remark'],
      roster,
    );
  }

  /** By each student's key, in the order of the code. */
  read(): Map<string, LineRemark[]> {
    const remarksIn = (rows: string[][]): LineRemark[] =>
      rows
        .map(([file = '', line, code = '', remark = '']) => ({
          file,
          line: Number(line),
          code,
          remark,
        }))
        .sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
    return new Map([...this.#ledger.read()].map(([key, rows]) => [key, remarksIn(rows)]));
  }

  /** An empty remark takes the line's remark away. */
  write(student: Student, { file, line, code, remark }: LineRemark): void {
    this.#ledger.update(student, (rows) => [
      ...rows.filter((row) => row[0] !== file || Number(row[1]) !== line),
      ...(remark ? [[file, String(line), code, remark]] : []),
    ]);
  }
}
