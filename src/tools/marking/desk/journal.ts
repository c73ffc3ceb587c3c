import { join } from 'node:path';
import { nameOfPlace } from '../../classes/compiler/syntax';
import { digestOf } from '../../support/digest';
import { Ledger } from '../return/ledger';
import type { Mark } from '../return/mark';
import type { Register } from '../return/register';
import { keyOf, type Student } from '../submissions/student';

/** All that can be typed for a student, by the field's name: a column of design.csv, or `file:line`. */
export function fieldsOf(register: Register, { student, entry }: Mark): Map<string, string> {
  const remarks = register.remarks.get(keyOf(student)) ?? [];
  return new Map([
    ...entry.cells,
    ...remarks.map((one) => [nameOfPlace(one), one.remark] as const),
  ]);
}

/** desk.csv: what was last typed at the desk, and the digests of what each field held before. */
export class Journal {
  readonly #ledger: Ledger;
  readonly #rows: ReadonlyMap<string, string[][]>;

  constructor(readonly register: Register) {
    this.#ledger = new Ledger(
      join(register.folder, 'desk.csv'),
      ['field', 'typed', 'before'],
      register.roster,
    );
    this.#rows = this.#ledger.read();
  }

  note(student: Student, field: string, typed: string, replaced: string): void {
    this.#ledger.update(student, (rows) => {
      const [, last = replaced, before = ''] = rows.find(([name]) => name === field) ?? [];
      const digests = new Set([...before.split(' '), digestOf(last), digestOf(replaced)]);
      return [
        ...rows.filter(([name]) => name !== field),
        [field, typed, [...digests].join(' ').trim()],
      ];
    });
  }

  /** What was typed here, in the fields that hold an older value again. Any other value is a new edit. */
  lostOf(mark: Mark): Map<string, string> {
    const fields = fieldsOf(this.register, mark);
    const lost = new Map<string, string>();
    for (const [field = '', typed = '', before = ''] of this.#rows.get(keyOf(mark.student)) ?? []) {
      const now = fields.get(field) ?? '';
      if (now !== typed && before.includes(digestOf(now))) lost.set(field, typed);
    }
    return lost;
  }
}
