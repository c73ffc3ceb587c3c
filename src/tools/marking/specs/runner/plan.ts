// The runner is a confined process of its own. It can see only this folder, support/ and jest.

/** All that the runner is given. It deletes the file before a spec can read it. */
export interface Plan {
  /** It begins each line of the runner's own. */
  readonly password: string;
  readonly specs: readonly SpecFile[];
  /** The JavaScript of each source, by its full path. */
  readonly code: Readonly<Record<string, string>>;
  /** The CommonJS modules of the stand-ins. */
  readonly right: string;
  readonly bugs: Readonly<Record<string, string>>;
}

export interface SpecFile {
  readonly path: string;
  /** The folder in which its student types `npm test`. */
  readonly project: string;
  /** For jest, from the student's tsconfig.json. */
  readonly imports?: { moduleNameMapper: Record<string, string[]>; modulePaths: string[] };
  /** Its name is not that of a spec, so it is run only if the student's configuration asks for it. */
  readonly isDoubtful: boolean;
  /** The names of the specs in it that came with the kit. */
  readonly given: readonly string[];
}

/** How a student's specs did. It is evidence for the rubric's line Tests, and changes no score. */
export interface SpecReport {
  /** On the student's own program. Missing if no spec could be run. */
  readonly counts?: { readonly passed: number; readonly total: number };
  /** The name of each, and the first line of jest's message. */
  readonly failing: readonly string[];
  readonly skipped?: readonly string[];
  readonly hasKitsSpec?: boolean;
  /** Why some specs, or all, could not be run. */
  readonly troubles: readonly string[];
  readonly bugs?: {
    readonly tried: number;
    readonly missed: readonly string[];
    /** How many passing specs do not use `Replay.read`. */
    readonly untried: number;
    readonly failOnOurs: readonly string[];
  };
}

/** A file that may export `Replay` ends by calling the global function of this name. */
export const SWAP = 'hanabiSwapReplay';
