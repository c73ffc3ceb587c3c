import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';

export const EXIT_BAD_INPUT = 1;
export const EXIT_CANNOT_RUN = 2;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Waits for a slow reader to catch up, so that output never piles up in memory. */
export async function drained(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await once(stream, 'drain');
  }
}

/** The worst thing that happened decides the exit status. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
}

/** Reports, in one line, something that could not be done at all. */
export function complain(error: unknown): void {
  printError(`hanabi: ${causeOf(error).replaceAll('\n', ' ')}`);
  raiseExitStatus(EXIT_CANNOT_RUN);
}

/** For a system error, plain words such as "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const systemError = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return systemError?.[1] ?? error.message;
}

/** A reader that has seen enough, as in `| head -1`, is no error. */
export function exitWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') complain(`cannot write the output: ${causeOf(error)}`);
    process.exit();
  });
  process.stderr.on('error', () => process.exit());
}
