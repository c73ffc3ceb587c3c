// What the desk's server and its pages say to each other.

export const SAVED = 'Saved';
/** The field that says: what was given holds for the new work too. */
export const CONFIRM = 'confirm';
/** The box of a remark is named after its line, as in `main.ts:7`. */
export const REMARK_BOX = /^(.+):(\d+)$/s;

/** How one student stands. A page asks for it after each change, and every two seconds. */
export interface Standing {
  readonly fields: Readonly<Record<string, string>>;
  /** The values of each disputed field, which is blank. A change names what it has seen. */
  readonly disputes: Readonly<Record<string, string>>;
  readonly lines: readonly string[];
  /** Markup: the mark, and what needs attention. */
  readonly summary: string;
  /** Markup: the remarks whose lines are gone. */
  readonly apart: string;
}
