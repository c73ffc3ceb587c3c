import { chmodSync, cpSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Launch, runProgram } from '../../assignment/check/run-program';
import type { Program } from '../../assignment/check/verdict';
import { makeTemporaryFolder, removeIfFree, save } from '../../support/files';
import type { Files } from '../../support/listing';
import { overtime } from './overtime';

// Without a filter, Node 22 on Windows dies without a word if the path is not ASCII.
const EXACT_COPY = { recursive: true, verbatimSymlinks: true, filter: () => true };

export interface Start extends Launch {
  /** They make its errors name the student's own lines, but slow every run down. */
  readonly argsForErrors?: readonly string[];
}

/** A copy of one submission. No run finds anything that an earlier run has left there. */
export class Workplace {
  readonly folder: string;
  readonly #root = makeTemporaryFolder();
  /** It holds the copy, and is the program's temporary folder. */
  readonly #yard = join(this.#root, 'yard');

  constructor() {
    this.folder = join(this.#yard, 'work');
  }

  lay(files: Files): void {
    mkdirSync(this.folder, { recursive: true });
    for (const [path, bytes] of files) {
      save(join(this.folder, path), bytes);
      chmodSync(join(this.folder, path), 0o755);
    }
  }

  /** Each run of this program starts from the files as they are now. */
  program({ argsForErrors, ...launch }: Start, limit: number, signal: AbortSignal): Program {
    const spare = join(this.#root, 'spare');
    cpSync(this.#yard, spare, EXACT_COPY);
    let untouched = this.#state();
    const env = { TMPDIR: this.#yard, TEMP: this.#yard, TMP: this.#yard, ...launch.env };
    let args = launch.args;
    const program: Program = async (input, seconds = limit) => {
      if (this.#state() !== untouched) {
        removeIfFree(this.#yard);
        cpSync(spare, this.#yard, EXACT_COPY);
        untouched = this.#state();
      }
      const limits = seconds < limit ? { seconds, signal } : { seconds: limit, signal, overtime };
      const run = await runProgram({ ...launch, args, env }, input, limits);
      if (argsForErrors && args === launch.args && run.trouble?.verdict === 'crash') {
        args = [...argsForErrors, ...args];
        return program(input, seconds);
      }
      return { ...run, stderr: this.withOwnPaths(run.stderr) };
    };
    return program;
  }

  /** A student should see their own paths, not those of the copy. */
  withOwnPaths(text: string): string {
    const plain = this.folder + sep;
    const spellings = [
      `${pathToFileURL(this.folder).href}/`,
      plain,
      plain.replaceAll('\\', '\\\\'),
    ];
    return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, ''), text);
  }

  remove(): void {
    removeIfFree(this.#root);
  }

  /** A text that changes whenever a file does. */
  #state(): string {
    try {
      const paths = readdirSync(this.#yard, { recursive: true, encoding: 'utf8' });
      const stats = paths.map((path) => lstatSync(join(this.#yard, path)));
      return [...paths, ...stats.map(({ size, ctimeMs }) => `${size} ${ctimeMs}`)].join();
    } catch {
      return 'damaged';
    }
  }
}
