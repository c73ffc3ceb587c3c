// Node has no simple way to wait for a typed line. The lessons do not need this file.
import { readSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Terminal } from './terminal';

const [STDIN, STDOUT] = [0, 1];

export const terminal: Terminal = {
  print: (text) => write(`${text}\n`),
  ask() {
    write('> ');
    const line = readLine();
    if (line === undefined) {
      console.error('\nThe input ended before the game did.');
      process.exit(1);
    }
    if (!isatty(STDIN)) write(`${line}\n`);
    return line;
  },
};

function write(text: string): void {
  if (whenReady(() => writeSync(STDOUT, text)) === 0) process.exit(1);
}

function readLine(): string | undefined {
  const byte = Buffer.alloc(1);
  const bytes: number[] = [];
  while (whenReady(() => readSync(STDIN, byte)) > 0) {
    if (byte.includes('\n')) return Buffer.from(bytes).toString().trim();
    bytes.push(...byte);
  }
  return bytes.length > 0 ? Buffer.from(bytes).toString().trim() : undefined;
}

/** Reads or writes, and returns the number of bytes: 0 if the other end has closed. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!String(error).includes('EAGAIN')) return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}
