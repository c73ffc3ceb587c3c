import type ts from 'typescript';

// All of Node's types would take a second to read, and only `console` is needed.
export const CONSOLE_TYPE =
  'declare const console: Record<"log" | "error", (...values: unknown[]) => void>;';

/** Compiles and runs the texts of one file: in Node, or in the browser of the course's page. */
export interface Workbench {
  /** The file's name, as the compiler knows it. */
  readonly file: string;
  compile(source: string): ts.Program;
  /** Runs the text, and returns what it exports. */
  load(source: string): unknown;
  /** The lines of the file that an error passed through, the innermost first. */
  linesIn(error: unknown): number[];
}
