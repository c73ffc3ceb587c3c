import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Terminal } from '../tools/live/human-player';
import { linesOf, STDIN } from './game-file';
import { print } from './output';

const PROMPT = '> ';

/** Standard input and output as a Terminal. End of input and Ctrl-C both mean leaving. */
export function openTerminal(): Terminal & { close(): void } {
  return process.stdin.isTTY ? new Keyboard() : new Pipe();
}

/** Typed moves, with line editing and history. */
class Keyboard implements Terminal {
  readonly print = print;
  readonly #readline = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: PROMPT,
  });
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  #isOpen = true;

  constructor() {
    this.#readline.once('close', () => (this.#isOpen = false));
    process.once('SIGINT', () => this.close());
  }

  async ask(): Promise<string | undefined> {
    if (this.#isOpen) this.#readline.prompt();
    const line = await this.#lines.next();
    if (!line.done) return line.value;
    print('');
    return undefined;
  }

  close(): void {
    this.#readline.close();
  }
}

/** Piped moves, read like a game file and echoed as if typed. */
class Pipe implements Terminal {
  readonly print = print;
  readonly #lines = this.#readLines();
  readonly #interrupted = once(process, 'SIGINT').then(() => undefined);

  async ask(): Promise<string | undefined> {
    const line = await Promise.race([this.#lines.next(), this.#interrupted]);
    print(PROMPT + (line?.value ?? ''));
    return line?.value;
  }

  close(): void {
    process.stdin.destroy();
  }

  async *#readLines(): AsyncGenerator<string, undefined> {
    for await (const lines of linesOf(STDIN)) yield* lines;
  }
}
