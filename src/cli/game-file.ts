import { createReadStream } from 'node:fs';
import { ScriptReader, type StartGame } from '../tools/input/script-reader';
import { decode, splitLines } from './lines';
import { causeOf, EXIT_BAD_INPUT, printError, raiseExitStatus } from './output';

export const STDIN = '-';

/** The lines of a file, in batches as they arrive. */
export async function* linesOf(file: string): AsyncGenerator<string[]> {
  try {
    yield* splitLines(decode(file === STDIN ? process.stdin : createReadStream(file)));
  } catch (error) {
    throw new Error(`cannot read ${nameOf(file)}: ${causeOf(error)}`, { cause: error });
  }
}

/** A reader that reports bad input on stderr as FILE:LINE: cause. */
export function readerFor(file: string, listener: StartGame): ScriptReader {
  return new ScriptReader(listener, ({ severity, line, message }) => {
    const label = severity === 'warning' ? 'warning: ' : '';
    printError(`${nameOf(file)}:${line}: ${label}${message}`);
    if (severity === 'error') raiseExitStatus(EXIT_BAD_INPUT);
  });
}

export function nameOf(file: string): string {
  return file === STDIN ? 'stdin' : file;
}
