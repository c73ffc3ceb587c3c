import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../support/encoding';
import { makeTemporaryFolder, removeIfFree } from '../../support/files';

export const MAX_CHARACTERS = 100_000;
// No character takes more than four bytes.
const MAX_BYTES = 4 * MAX_CHARACTERS;
const MAX_ERROR_BYTES = 150e6;

/**
 * The three standard streams of one run, as files. On a pipe of Node's, /dev/stdin cannot be
 * opened, and a Node program that prints without end keeps it all in its memory.
 */
export class Redirection {
  readonly stdin: number;
  readonly stdout: number;
  readonly stderr: number;
  readonly #folder = makeTemporaryFolder();

  constructor(input: string) {
    writeFileSync(join(this.#folder, 'input'), input);
    this.stdin = openSync(join(this.#folder, 'input'), 'r');
    this.stdout = openSync(join(this.#folder, 'output'), 'w+');
    this.stderr = openSync(join(this.#folder, 'errors'), 'a+');
  }

  get bytesPrinted(): number {
    return fstatSync(this.stdout).size;
  }

  get isFlooded(): boolean {
    return this.bytesPrinted > MAX_BYTES || fstatSync(this.stderr).size > MAX_ERROR_BYTES;
  }

  /** The end of stderr, since an error comes last. */
  errors(): string {
    const { size } = fstatSync(this.stderr);
    const bytes = Buffer.alloc(Math.min(size, MAX_BYTES));
    const length = readSync(this.stderr, bytes, { position: size - bytes.length });
    return decode(bytes.subarray(0, length)).slice(-MAX_CHARACTERS);
  }

  /** What was printed, up to a little more than may be. */
  printed(): string {
    const bytes = Buffer.alloc(Math.min(this.bytesPrinted, MAX_BYTES + 8));
    return decode(bytes.subarray(0, readSync(this.stdout, bytes, { position: 0 })));
  }

  close(): void {
    for (const file of [this.stdin, this.stdout, this.stderr]) closeSync(file);
    removeIfFree(this.#folder);
  }
}
