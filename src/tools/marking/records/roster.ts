import { isSameName } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { fileStemFor, keyOf, type Student } from '../submissions/student';
import type { HandIn } from './hand-in';
import { FORMAT, StudentRecord } from './student-record';

const SHRUNK = 'holds less than it did; check the work, the points and the remarks at the desk';

/** What a folder of marks remembers beside its records. */
export interface ClassData {
  readonly format: number;
  seed: number;
  /** The name of each student, by the ID of their record, in the order in which they came. */
  names: Record<string, string>;
  /** The size of each record when it was last saved. A record only grows. */
  readonly sizes: Record<string, number>;
  /** The digest of each table and letter, by its path, as it was last read or written. */
  readonly written: Record<string, string>;
  /** What the next command must tell the lecturer. It then ends with status 1. */
  readonly warnings: string[];
}

export function newClass(): ClassData {
  return { format: FORMAT, seed: 1, names: {}, sizes: {}, written: {}, warnings: [] };
}

/** All the records of a folder of marks. */
export class Roster {
  readonly #byId = new Map<string, StudentRecord>();

  constructor(
    readonly data: ClassData,
    records: readonly StudentRecord[],
  ) {
    for (const record of records) this.put(record);
  }

  get records(): StudentRecord[] {
    return Object.keys(this.data.names).flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** Without those who have been taken out of the class. */
  get present(): StudentRecord[] {
    return this.records.filter(({ handIn }) => handIn.status !== 'absent');
  }

  /** The IDs and names of the students whose records are gone. */
  get missing(): [string, string][] {
    return Object.entries(this.data.names).filter(([id]) => !this.#byId.has(id));
  }

  withId(id: string): StudentRecord | undefined {
    return this.#byId.get(id);
  }

  /** A student who was given an ID may hand in with it, or without. */
  recordOf(student: Student): StudentRecord | undefined {
    const key = keyOf(student);
    return this.withId(digestOf(key)) ?? this.records.find((one) => keyOf(one.student) === key);
  }

  /** Whom a table's row names, if it can be only one. Excel turns 007 into 7, and rounds long numbers. */
  namedBy({ name, id }: Student): StudentRecord | undefined {
    const isName = (one: string): boolean => isSameName(name, one);
    const namesakes = this.records.filter(
      ({ data }) => data.names.some(isName) || data.handIns.some((one) => isName(one.student.name)),
    );
    const [only, another] =
      [
        namesakes.filter(({ student }) => student.name === name && student.id === id),
        namesakes.filter(({ student }) => isSameName(id, student.id)),
        namesakes.filter(({ handIn }) => id === '' || handIn.student.id === ''),
      ].find((fitting) => fitting.length > 0) ?? [];
    return another ? undefined : only;
  }

  /** Begins a student's record. */
  begin(handIn: HandIn, given?: string): StudentRecord {
    const taken = new Set(this.records.map(({ data }) => data.stem.toLowerCase()));
    const stem = given ?? fileStemFor(handIn.student, taken);
    const data = { format: FORMAT, key: keyOf(handIn.student), stem, entries: [], notices: [] };
    return this.put(new StudentRecord({ ...data, names: [], handIns: [handIn] }));
  }

  put(record: StudentRecord): StudentRecord {
    const { id, student, size } = record;
    this.#byId.set(id, record);
    this.data.names[id] = student.name;
    const hasShrunk = size < (this.data.sizes[id] ?? 0);
    if (hasShrunk) this.data.warnings.push(`the record of ${student.name} ${SHRUNK}`);
    return record;
  }
}
