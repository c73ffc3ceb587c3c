// What is typed about a student. A field is a column of design.csv, a cell of marks.csv, or a remark.

/** Who has typed something, and where. */
export interface Origin {
  readonly marker: string;
  /** A table, or the desk. */
  readonly tool: string;
  /** Which revision of that table, or which page of the desk. */
  readonly sitting?: string;
  /** The desk numbers its changes, since one may arrive twice, or after a later one. */
  readonly step?: number;
}

/** A value for a field. A blank one clears it. */
export interface Typed {
  readonly field: string;
  readonly value: string;
  /** The fingerprint of the work that it was given for. */
  readonly work: string;
  /** Only a remark has one. */
  readonly line?: CodeLine;
}

export interface CodeLine {
  /** The work that has this line. */
  readonly work: string;
  readonly file: string;
  readonly number: number;
  readonly code: string;
}

export interface Stamp {
  /** It counts all the changes in a folder of marks. */
  readonly revision: number;
  readonly time: string;
}

export interface Entry extends Typed, Origin, Stamp {
  /** It is the same in every copy of the folder. */
  readonly id: string;
  /** The IDs of the entries that counted in this field when it was typed. */
  readonly replaces: readonly string[];
  /** It is a score for work that the machine had not scored. */
  readonly standsIn?: boolean;
  /** It was merged from a table of this copy, before the copy had taken it into its record. */
  readonly copy?: string;
  /** It was given for earlier work, and was carried over when a point was changed. */
  readonly isKept?: boolean;
  /** It was typed in ignorance of a newer value, so it does not count. */
  readonly isOverruled?: boolean;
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

export function isSameSitting(one: Origin | undefined, other: Origin): boolean {
  return one?.tool === other.tool && one.sitting === other.sitting;
}
