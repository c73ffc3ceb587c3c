import type { Launch } from '../../../assignment/check/run-program';

const ANY_PROGRAM = /^(PATH|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|SystemRoot|windir|ComSpec|PATHEXT)$/i;
/** Each of these names the folder of a compiler. */
export const TOOL_HOME =
  /^((JAVA|JDK|KOTLIN|SCALA|MAVEN|M2|GRADLE|RUSTUP)_HOME|DOTNET_ROOT|GOROOT)$/i;
const TOOL_SETTING =
  /^(CLASSPATH|MONO_PATH|GOPATH|CARGO_HOME|(PYENV|RBENV)_(ROOT|VERSION)|INCLUDE|LIB|SDKROOT|Program(Files.*|Data)|(LOCAL)?APPDATA|HOME|USERPROFILE)$/i;

/** How to start a student's program. A command for a shell has `shell`. */
export interface Start extends Launch {
  /** They make its errors name the student's own lines, but slow every run down. */
  readonly argsForErrors?: readonly string[];
  /** Folders that it may read beside its own. Only jest needs any. */
  readonly libraries?: readonly string[];
}

/** Keeps a student's program away from all that is not its own. */
export abstract class Confinement {
  /** What `mark` says about it. */
  abstract readonly description: string;

  /** With `freesCommands`, a command for a shell runs as the lecturer would run it. */
  constructor(readonly freesCommands: boolean) {}

  /** Why a command for a shell is not run, if it is not. */
  get obstacleToCommands(): string | undefined {
    return undefined;
  }

  /** `writable` is the one folder in which the program may write. */
  confine(start: Start, writable: string): Launch {
    const isCommand = start.shell === true;
    const lists = isCommand ? [ANY_PROGRAM, TOOL_HOME, TOOL_SETTING] : [ANY_PROGRAM];
    const inherited = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => lists.some((list) => list.test(name))),
    );
    const env = { TMPDIR: writable, TEMP: writable, TMP: writable, ...start.env };
    if (isCommand && this.freesCommands) return { ...start, inherited, env };
    const home = { HOME: writable, USERPROFILE: writable };
    return this.enclose({ ...start, inherited, env: { ...env, ...home } }, writable);
  }

  protected abstract enclose(start: Start, writable: string): Launch;
}
