import type { Readable } from 'node:stream';
import { decode } from '../../support/encoding';

const MAX_CHARACTERS = 100_000;
// No character takes more than four bytes.
const MAX_BYTES = 4 * MAX_CHARACTERS;

/** What a program wrote to one stream, in bounded memory. */
export class Capture {
  secondsToFirstOutput: number | undefined;
  readonly #keepsStart: boolean;
  #bytes = Buffer.alloc(0);

  /** With `onFlood` it keeps the start of a long text. Without, it keeps the end. */
  constructor(stream: Readable, onFlood?: () => void) {
    const started = performance.now();
    this.#keepsStart = onFlood !== undefined;
    stream.on('data', (chunk: Buffer) => {
      this.secondsToFirstOutput ??= (performance.now() - started) / 1000;
      const all = Buffer.concat([this.#bytes, chunk]);
      this.#bytes = this.#keepsStart ? all.subarray(0, MAX_BYTES) : all.subarray(-MAX_BYTES);
      if (onFlood && all.length > MAX_CHARACTERS && decode(all).length > MAX_CHARACTERS) onFlood();
    });
  }

  get text(): string {
    const text = decode(this.#bytes);
    return this.#keepsStart ? text.slice(0, MAX_CHARACTERS) : text.slice(-MAX_CHARACTERS);
  }
}
