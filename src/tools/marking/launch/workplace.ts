import { chmodSync, cpSync, mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Limits, runProgram } from '../../assignment/check/run-program';
import type { Program, Run } from '../../assignment/check/verdict';
import { makeTemporaryFolder, removeIfFree, save, stateOf } from '../../support/files';
import type { Files } from '../../support/listing';
import type { Confinement, Start } from './confinement/confinement';
import { takeRefusal } from './confinement/refusal';
import { overtime } from './overtime';

export interface Conditions {
  /** How long one run may take. */
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly confinement: Confinement;
}

// Without a filter, Node 22 on Windows dies without a word if the path is not ASCII.
const EXACT_COPY = { recursive: true, verbatimSymlinks: true, filter: () => true };

/** A copy of one submission. No run finds anything that an earlier run has left there. */
export class Workplace {
  readonly folder: string;
  readonly #root = makeTemporaryFolder();
  /** It holds the copy, and is the program's temporary folder. */
  readonly #writable = join(this.#root, 'writable');

  constructor() {
    this.folder = join(this.#writable, 'work');
  }

  lay(files: Files): void {
    mkdirSync(this.folder, { recursive: true });
    for (const [path, bytes] of files) {
      save(join(this.folder, path), bytes);
      chmodSync(join(this.folder, path), 0o755);
    }
  }

  /** One run, whose files stay. */
  async run(start: Start, input: string, conditions: Conditions & Limits): Promise<Run> {
    const launch = conditions.confinement.confine(start, this.#writable);
    const run = await runProgram(launch, input, conditions);
    return { ...run, refusal: takeRefusal(this.#writable), stderr: this.withOwnPaths(run.stderr) };
  }

  /** Each run of this program starts from the files as they are now. */
  program({ argsForErrors, ...launch }: Start, conditions: Conditions): Program {
    const spare = join(this.#root, 'spare');
    cpSync(this.#writable, spare, EXACT_COPY);
    let untouched = this.#state();
    let args = launch.args;
    const program: Program = async (input, seconds = conditions.seconds) => {
      if (this.#state() !== untouched) {
        removeIfFree(this.#writable);
        cpSync(spare, this.#writable, EXACT_COPY);
        untouched = this.#state();
      }
      const limits = seconds < conditions.seconds ? { seconds } : { overtime };
      const run = await this.run({ ...launch, args }, input, { ...conditions, ...limits });
      if (argsForErrors && args === launch.args && run.trouble?.verdict === 'crash') {
        args = [...argsForErrors, ...args];
        return program(input, seconds);
      }
      return run;
    };
    return program;
  }

  /** A student should see their own paths, not those of the copy. */
  withOwnPaths(text: string): string {
    return withoutFolder(this.folder, text);
  }

  remove(): void {
    removeIfFree(this.#root);
  }

  /** A text that changes whenever a file does. */
  #state(): string {
    try {
      return stateOf(this.#writable);
    } catch {
      return 'damaged';
    }
  }
}

/** Takes a folder out of the paths in a text, however Node, Python or the compiler spells it. */
export function withoutFolder(folder: string, text: string): string {
  const [url, plain] = [`${pathToFileURL(folder).href}/`, folder + sep];
  const spellings = [url, plain, plain.replaceAll('\\', '\\\\'), plain.replaceAll(sep, '/')];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, ''), text);
}
