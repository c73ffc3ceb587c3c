import { asText } from '../../support/csv';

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

/** A name for a student's files that is legal on every system, and is not among those taken. */
export function fileStemFor({ name, id }: Student, taken: ReadonlySet<string>): string {
  const stem = `${name.slice(0, 80)} ${id}`
    .trim()
    .replace(/[<>:"/\\|?*\p{Cc}]|^(?=(con|nul|aux|prn|com\d|lpt\d)(\.|$))/giu, '_');
  let unique = stem;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem} (${copy})`;
  return unique;
}
