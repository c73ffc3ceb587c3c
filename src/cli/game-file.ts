import { createReadStream } from 'node:fs';
import type { Card } from '../solution/card';
import { splitLines } from '../tools/replay/lines';
import { PLAIN_RULES } from '../tools/replay/ruleset';
import { type Problem, ScriptReader, type StartGame } from '../tools/replay/script-reader';
import { type FiledScript, keepingScripts } from '../tools/replay/scripts';
import { decodeStream } from '../tools/support/encoding';
import { cannotRead } from '../tools/support/files';
import { EXIT, type Io } from './io';

export const STDIN = '-';

/** A file of games, or standard input. Bad input is reported on stderr as FILE:LINE: cause. */
export class GameFile {
  readonly name: string;
  readonly #io: Io;
  #hasBadInput = false;
  #reader: ScriptReader | undefined;

  constructor(
    readonly path: string,
    io: Io,
    readonly rules = PLAIN_RULES,
  ) {
    this.name = path === STDIN ? 'stdin' : path;
    this.#io = io;
  }

  get status(): number {
    return this.#hasBadInput ? EXIT.faultFound : EXIT.ok;
  }

  /** How many games have been met so far. */
  get games(): number {
    return this.#reader?.games ?? 0;
  }

  /** The lines, in batches as they arrive. It stops early if nobody reads the output. */
  async *lines(): AsyncGenerator<string[]> {
    try {
      const bytes = this.path === STDIN ? this.#io.streams.stdin : createReadStream(this.path);
      for await (const batch of splitLines(decodeStream(bytes))) {
        yield batch;
        await this.#io.drained();
        if (this.#io.outputFailure) return;
      }
    } catch (error) {
      throw cannotRead(this.name, error);
    }
  }

  async replay(start: StartGame): Promise<void> {
    const reader = this.#open(start);
    for await (const batch of this.lines()) {
      for (const line of batch) reader.read(line);
    }
    reader.end();
  }

  /** The deck of each Start line. */
  decks(): AsyncGenerator<readonly Card[]> {
    return this.#collect((keep) => (deck) => {
      keep(deck);
      return { isOver: true, move: () => undefined };
    });
  }

  scripts(): AsyncGenerator<FiledScript> {
    return this.#collect((keep) => keepingScripts(keep, this.rules));
  }

  /** Yields whatever a listener keeps, and reads on only when that has been used. */
  async *#collect<T>(listen: (keep: (item: T) => void) => StartGame): AsyncGenerator<T> {
    const kept: T[] = [];
    const reader = this.#open(listen((item) => kept.push(item)));
    for await (const batch of this.lines()) {
      for (const line of batch) reader.read(line);
      yield* kept.splice(0);
    }
    reader.end();
    yield* kept;
  }

  #open(start: StartGame): ScriptReader {
    return (this.#reader = new ScriptReader(start, (problem) => this.#report(problem), this.rules));
  }

  #report({ severity, line, message }: Problem): void {
    const label = severity === 'warning' ? 'warning: ' : '';
    this.#io.warn(`${this.name}:${line}: ${label}${message}`);
    if (severity === 'error') this.#hasBadInput = true;
  }
}
