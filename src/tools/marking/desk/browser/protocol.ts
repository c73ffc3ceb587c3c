// What the desk's server and its pages say to each other.

export const SAVED = 'Saved';
/** The field that says: these points hold for the new work too. */
export const CONFIRM = 'confirm';

/** How one student stands. A page asks for it after each change, and every two seconds. */
export interface Standing {
  readonly fields: Readonly<Record<string, string>>;
  /** Markup: the mark, and what needs attention. */
  readonly summary: string;
  /** The remarks of the whole class, the most used first. */
  readonly phrases: readonly string[];
}
