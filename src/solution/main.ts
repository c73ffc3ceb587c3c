import { createInterface } from 'node:readline';
import { BadInput } from './commands/words';
import { NarratingPlayer } from './players/narrating-player';
import { TracingPlayer } from './players/tracing-player';
import { type CreatePlayer, Replay } from './replay';

/** The option picks the kind of player. All other code sees just a Player. */
const PLAYERS = new Map<string, CreatePlayer>([
  ['--explain', (name, board, seat) => new NarratingPlayer(name, board, seat, console.log)],
  ['--trace', (name, board, seat) => new TracingPlayer(name, board, seat, console.log)],
]);

/** Replays the games on standard input, and stops at the first line that is not a command. */
async function main(option: string): Promise<void> {
  const isKnown = option === '' || PLAYERS.has(option);
  if (!isKnown) return fail(`expected --explain or --trace, found "${option}"`, 2);
  const replay = new Replay(PLAYERS.get(option));
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      lineNumber++;
      const result = replay.read(line);
      if (result !== undefined) console.log(result);
    }
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    fail(`stdin:${lineNumber}: ${error.message}`, 1);
  }
}

function fail(message: string, status: number): void {
  console.error(message);
  process.exitCode = status;
  process.stdin.destroy();
}

void main(process.argv.slice(2).join(' '));
