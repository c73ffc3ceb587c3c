import { fileStemFor, keyOf, type Student } from '../submissions/student';
import type { Stamp } from './entry';
import type { HandIn } from './hand-in';
import { FORMAT, idOf, type RecordData, StudentRecord } from './student-record';

/** All the records of a folder of marks, while it is locked. */
export class Roster {
  readonly #byId = new Map<string, StudentRecord>();
  #revision = 0;

  constructor(stored: readonly RecordData[]) {
    for (const data of stored) this.#revision = Math.max(this.#revision, this.#take(data).revision);
  }

  get revision(): number {
    return this.#revision;
  }

  get records(): StudentRecord[] {
    return [...this.#byId.values()];
  }

  withId(id: string): StudentRecord | undefined {
    return this.#byId.get(id);
  }

  /** A student who has been renamed in a table still hands in under the first name. */
  recordOf(student: Student): StudentRecord | undefined {
    const key = keyOf(student);
    return this.withId(idOf(key)) ?? this.records.find((one) => keyOf(one.student) === key);
  }

  /** Whom a table's row names. Excel turns 007 into 7, but if there is a student 7, the row is theirs. */
  namedBy(row: Student): StudentRecord | undefined {
    const plain = (student: Student): string =>
      keyOf(student).replace(/^(\/?)0*(\d+)([.,]0+)?$/, '$1$2');
    const alike = (): StudentRecord[] =>
      this.records.filter(({ student }) =>
        [student, { ...student, id: '' }].some((one) => plain(one) === plain(row)),
      );
    return this.recordOf(row) ?? (alike().length === 1 ? alike()[0] : undefined);
  }

  /** Adds a hand-in to its student's record, which is begun if need be. */
  add(handIn: HandIn, stem = this.stemFor(handIn.student)): StudentRecord {
    const known = this.recordOf(handIn.student);
    known?.add(handIn);
    return (
      known ??
      this.#take({
        format: FORMAT,
        key: keyOf(handIn.student),
        stem,
        handIns: [{ ...handIn, ...this.#stamp() }],
        entries: [],
        notices: [],
      })
    );
  }

  stemFor(student: Student): string {
    const taken = (): Set<string> =>
      new Set(this.records.map(({ data }) => data.stem.toLowerCase()));
    return this.recordOf(student)?.data.stem ?? fileStemFor(student, taken());
  }

  #take(data: RecordData): StudentRecord {
    const record = new StudentRecord(data, () => this.#stamp());
    this.#byId.set(record.id, record);
    return record;
  }

  #stamp(): Stamp {
    return { revision: ++this.#revision, time: new Date().toISOString() };
  }
}
