// What is typed about a student. A field is a column of design.csv, or a remark.

/** A value for a field. A blank one clears it. */
export interface Typed {
  readonly field: string;
  readonly value: string;
  /** The fingerprint of the work that it was given for. */
  readonly work: string;
  /** Only a remark has one. */
  readonly line?: CodeLine;
  /** It is a score for work that the machine had not scored. */
  readonly standsIn?: boolean;
}

export interface CodeLine {
  /** The work that has this line. */
  readonly work: string;
  readonly file: string;
  readonly number: number;
  readonly code: string;
}

export interface Entry extends Typed {
  /** It is the same in every copy of the folder. */
  readonly id: string;
  /** The IDs of the entries that its marker has seen and typed over. */
  readonly replaces: readonly string[];
  readonly marker: string;
  readonly time: string;
  /** It was given for earlier work, and was carried over when a point was changed. */
  readonly isKept?: boolean;
}

export type Remark = Entry & { readonly line: CodeLine };

/** A line of one work has at most one remark. */
export function remarkField({ work, file, number }: CodeLine): string {
  return `${file}:${number} of ${work}`;
}

/** A field as people know it. */
export function labelOf({ field, line }: Pick<Typed, 'field' | 'line'>): string {
  return line ? `the remark on ${line.file}:${line.number}` : field;
}
