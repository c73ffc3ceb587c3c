import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../support/encoding';
import { makeTemporaryFolder, removeIfFree } from '../../support/files';

export const MAX_CHARACTERS = 100_000;
// No character takes more than four bytes.
export const MAX_BYTES = 4 * MAX_CHARACTERS;

/**
 * The standard input and output of one run, as files. On a pipe of Node's, /dev/stdin cannot be
 * opened, and a Node program that prints without end keeps it all in its memory.
 */
export class Redirection {
  readonly stdin: number;
  readonly stdout: number;
  readonly #folder = makeTemporaryFolder();

  constructor(input: string) {
    writeFileSync(join(this.#folder, 'input'), input);
    this.stdin = openSync(join(this.#folder, 'input'), 'r');
    this.stdout = openSync(join(this.#folder, 'output'), 'w+');
  }

  get bytesPrinted(): number {
    return fstatSync(this.stdout).size;
  }

  /** What was printed, up to a little more than may be. */
  printed(): string {
    const bytes = Buffer.alloc(Math.min(this.bytesPrinted, MAX_BYTES + 8));
    return decode(bytes.subarray(0, readSync(this.stdout, bytes, { position: 0 })));
  }

  close(): void {
    closeSync(this.stdin);
    closeSync(this.stdout);
    removeIfFree(this.#folder);
  }
}
