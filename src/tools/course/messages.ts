// What the page's builder, the page and its workers hand to each other.
import type { Exercise } from '../exercises/course';
import type { Story } from '../show/browser/story';
import type { Puzzle } from './puzzles/puzzle';

export const DOWNLOAD_IT =
  'Programs cannot run here. Download this file to run the examples, and open it in a browser.';

/** Texts by their paths, each of which begins with `/`. */
export type FileTexts = Readonly<Record<string, string>>;

/** All that the page holds beside its chapters. */
export interface PageData {
  /** The sources and the compiler's libraries. */
  readonly fileTexts: FileTexts;
  /** The files that can be read in the page. */
  readonly sources: readonly string[];
  readonly exercises: readonly Exercise[];
  /** The example game, by who plays it. */
  readonly stories: Readonly<Record<string, Story>>;
  readonly blankPage: string;
  readonly scripts: { readonly compiler: string; readonly runner: string };
}

export interface EditedFile {
  readonly file: string;
  readonly text: string;
}

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export interface Destination {
  readonly label: string;
  readonly file: string;
  readonly line: number;
}

/** What the page may ask of the compiler. No student's code runs in its worker. */
export interface Questions {
  errorsIn(draft: EditedFile): Span[];
  typeAt(draft: EditedFile, position: number): Span | undefined;
  /** For a method, also every body that can run. */
  definitionAt(file: string, position: number): { definition?: Destination; bodies: Destination[] };
  puzzleOf(level: number, seed: string): Puzzle;
  /** The JavaScript of a program, unless it has an error. `said` is what the terminal would say first. */
  build(draft: EditedFile, isStepped: boolean): { said: string; modules?: FileTexts };
}

/** The first and only message to a worker that runs a student's code. */
export interface Job {
  readonly file: string;
  readonly modules?: FileTexts;
  readonly isStepped?: boolean;
  readonly attempt?: { readonly exercise: Exercise; readonly source: string };
}

/** What such a worker says. Only its last message has an `end`. */
export interface News {
  readonly printed?: string;
  readonly end?: { readonly failure?: string; readonly story?: Story; readonly verdict?: Checked };
}

export interface Checked {
  readonly passed: readonly string[];
  readonly notes: readonly string[];
  readonly failed?: string;
  readonly explanation?: string;
}

export function idOfChapter(path: string): string {
  return path.replace(/^docs\/|\.md$/g, '');
}
