import type { Readable, Writable } from 'node:stream';
import { causeOf } from '../tools/support/cause';
import { fieldOf } from '../tools/support/fields';

export const EXIT = { ok: 0, faultFound: 1, cannotRun: 2 } as const;

/** All that a command knows of its process, so that a spec can stand in for the process. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean; readonly fd?: number };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
  readonly env: NodeJS.ProcessEnv;
  /** From now on these signals do not end the process. They abort the returned AbortSignal. */
  catchSignals(...names: NodeJS.Signals[]): AbortSignal;
}

/** A command: a function of its arguments and streams that returns its exit status. */
export type Subcommand = (args: string[], io: Io) => number | Promise<number>;

/** The reason of an AbortSignal that Ctrl-C or another signal has aborted. */
export class Interrupted extends Error {
  constructor(readonly status: number) {
    super('interrupted');
  }
}

export async function runCommand(
  run: Subcommand,
  args: string[],
  streams: Streams,
): Promise<number> {
  const io = new Io(streams);
  let status: number;
  try {
    status = await run(args, io);
  } catch (error) {
    status = error instanceof Interrupted ? error.status : io.complain(error);
  }
  await io.drained();
  // A reader that has seen enough, as in `| head -1`, is no error.
  if (io.outputFailure && fieldOf(io.outputFailure, 'code') !== 'EPIPE') {
    status = io.complain(`cannot write the output: ${causeOf(io.outputFailure)}`);
  }
  await io.drained();
  return status;
}

/** Writes lines. A stream that fails takes nothing else with it. */
export class Io {
  readonly #out: Outlet;
  readonly #err: Outlet;

  constructor(readonly streams: Streams) {
    this.#out = new Outlet(streams.stdout);
    this.#err = new Outlet(streams.stderr);
  }

  get outputFailure(): Error | undefined {
    return this.#out.failure;
  }

  readonly print = (text: string): void => {
    this.#out.write(`${text}\n`);
  };

  warn(text: string): void {
    void this.#out.flush();
    this.#err.write(`${text}\n`);
    void this.#err.flush();
  }

  /** Reports, in one line, something that could not be done at all. */
  complain(error: unknown): number {
    this.warn(`hanabi: ${causeOf(error).replaceAll('\n', ' ')}`);
    return EXIT.cannotRun;
  }

  /** Waits for a slow reader to catch up, so that output never piles up in memory. */
  async drained(): Promise<void> {
    await Promise.all([this.#out.flush(), this.#err.flush()]);
  }
}

/** Gathers texts into one write, which goes out as soon as the program waits for anything. */
class Outlet {
  #failure: Error | undefined;
  readonly #stream: Writable;
  #gathered = '';
  #written = Promise.resolve();

  constructor(stream: Writable) {
    this.#stream = stream.on('error', (error) => (this.#failure ??= error));
  }

  get failure(): Error | undefined {
    return this.#failure;
  }

  write(text: string): void {
    if (this.#gathered === '') queueMicrotask(() => void this.flush());
    this.#gathered += text;
  }

  flush(): Promise<void> {
    if (this.#gathered !== '' && !this.#failure) {
      this.#written = new Promise((resolve) => {
        this.#stream.write(this.#gathered, (error) => {
          this.#failure ??= error ?? undefined;
          resolve();
        });
      });
    }
    this.#gathered = '';
    return this.#written;
  }
}
