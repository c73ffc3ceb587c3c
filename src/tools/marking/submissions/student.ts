import { asText, type Csv, type CsvRow, textIn } from '../../support/csv';

export interface Student {
  readonly name: string;
  /** The course site's ID, or ''. */
  readonly id: string;
}

/** What a student is known by in every table: the ID or, if there is none, the name. */
export function keyOf({ name, id }: Student): string {
  // Excel may drop the ' that keeps a name from being a formula.
  return id ? `/${id}` : asText(name).trim().replace(/^'\s*/, '').normalize();
}

/** The students of a class, as the rows of a table name them. */
export class Roster {
  readonly #byKey: ReadonlyMap<string, Student>;

  constructor(students: readonly Student[]) {
    const keyed = students.map((student): [string, Student] => [keyOf(student), student]);
    const shortened = keyed.map(([key, student]): [string, Student] => [
      key.replace(/^(\/?)0+(?=\d+$)/, '$1'),
      student,
    ]);
    // Excel turns 007 into 7. But if there is a student 7, the row is theirs.
    this.#byKey = new Map([...shortened, ...keyed]);
  }

  /** The key of the student whom a row is about. */
  keyOf(row: Student): string {
    return keyOf(this.#byKey.get(keyOf(row)) ?? row);
  }
}

/** Two submissions never share a row. If their keys are equal, the later one gets a number. */
export function toldApart<T extends Student>(students: readonly T[]): T[] {
  const taken = new Set<string>();
  return students.map((student) => {
    let unique = student;
    for (let copy = 2; taken.has(keyOf(unique)); copy++) {
      unique = { ...student, name: `${`${student.name} ${student.id}`.trim()} (${copy})`, id: '' };
    }
    taken.add(keyOf(unique));
    return unique;
  });
}

export function studentIn(table: Csv, row: CsvRow): Student {
  return {
    name: textIn(table.cell(row, 'submission')),
    id: table.cell(row, 'id'),
  };
}

/** A student of marks.csv. The name of their feedback file keeps the zeros that Excel drops. */
export function withZeros({ name, id }: Student, feedback: string): Student {
  const digits = /[/ ](0\d+)\.txt$/.exec(feedback)?.[1];
  if (!digits || digits.replace(/^0+(?=\d)/, '') !== (id || name)) return { name, id };
  return id ? { name, id: digits } : { name: digits, id };
}

/** A name for a student's files that is legal on every system, and is not among those taken. */
export function fileStemFor({ name, id }: Student, taken: ReadonlySet<string>): string {
  const stem = `${name.slice(0, 80)} ${id}`
    .trim()
    .replace(/[<>:"/\\|?*\p{Cc}]|^(?=(con|nul|aux|prn|com\d|lpt\d)(\.|$))/giu, '_');
  let unique = stem;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem} (${copy})`;
  return unique;
}
