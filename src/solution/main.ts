import { createInterface } from 'node:readline';
import { NarratingPlayer, TracingPlayer } from './players';
import { type CreatePlayer, Replay, scriptedPlayer } from './replay';

/** The option picks the kind of player. All other code sees just a Player. */
const PLAYERS = new Map<string, CreatePlayer>([
  ['', scriptedPlayer],
  ['--trace', (name, board, seat) => new TracingPlayer(name, board, seat, console.log)],
  ['--explain', (name, board, seat) => new NarratingPlayer(name, board, seat, console.log)],
]);

/** Replays the games on standard input, and stops at the first bad line. */
async function main(option: string): Promise<void> {
  if (!PLAYERS.has(option)) return fail(`Expected --explain or --trace, found "${option}".`, 2);
  const replay = new Replay(PLAYERS.get(option));
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      lineNumber++;
      const result = replay.read(line.trim());
      if (result !== undefined) console.log(result);
    }
  } catch (error) {
    fail(`stdin:${lineNumber}: ${String(error)}`, 1);
  }
}

/** Reports the problem, stops reading, and sets the status with which the program ends. */
function fail(message: string, status: number): void {
  console.error(message);
  process.stdin.destroy();
  process.exitCode = status;
}

void main(process.argv.slice(2).join(' '));
