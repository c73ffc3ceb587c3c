import { createInterface } from 'node:readline';
import { Replay } from './replay';

/** Hands each line of standard input to the replay, and prints what it answers. */
async function main(): Promise<void> {
  const replay = new Replay();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const result = replay.read(line);
    if (result !== undefined) console.log(result);
  }
}

void main();
