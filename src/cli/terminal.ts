import { createInterface } from 'node:readline';
import type { Print } from '../solution/players';
import type { Terminal } from '../tools/players/human-player';
import { withColoredCards } from '../tools/players/screen';
import { GameFile, STDIN } from './game-file';
import type { Io } from './io';

const PROMPT = '> ';

type OpenTerminal = Terminal & { close(): void };

/** Standard input and output as a Terminal. End of input and Ctrl-C both mean leaving. */
export function openTerminal(io: Io): OpenTerminal {
  const interrupted = io.streams.catchSignals('SIGINT');
  const terminal = io.streams.stdin.isTTY ? keyboard(io) : pipe(io, interrupted);
  interrupted.addEventListener('abort', () => terminal.close());
  return terminal;
}

/** Cards are colored only on a terminal, and never against NO_COLOR. */
function printerFor(io: Io): Print {
  const { stdout, env } = io.streams;
  const hasColor = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return hasColor ? (text) => io.print(withColoredCards(text)) : io.print;
}

/** Typed moves, with line editing and history. */
function keyboard(io: Io): OpenTerminal {
  const { stdin: input, stdout: output } = io.streams;
  const readline = createInterface({ input, output, prompt: PROMPT });
  const lines = readline[Symbol.asyncIterator]();
  let isOpen = true;
  readline.once('close', () => (isOpen = false));
  return {
    print: printerFor(io),
    close: () => readline.close(),
    async ask() {
      await io.drained();
      if (io.outputFailure) return undefined;
      if (isOpen) readline.prompt();
      const line = await lines.next();
      if (!line.done) return line.value;
      io.print('');
      return undefined;
    },
  };
}

/** Piped moves, read like a game file and echoed as if typed. */
function pipe(io: Io, interrupted: AbortSignal): OpenTerminal {
  async function* readLines(): AsyncGenerator<string, undefined> {
    try {
      for await (const batch of new GameFile(STDIN, io).lines()) yield* batch;
    } catch (error) {
      // Ctrl-C closes the input in the middle of a read.
      if (!interrupted.aborted) throw error;
    }
  }
  const lines = readLines();
  return {
    print: printerFor(io),
    close: () => io.streams.stdin.destroy(),
    async ask() {
      await io.drained();
      const { value } = await lines.next();
      io.print(PROMPT + (value ?? ''));
      return value;
    },
  };
}
