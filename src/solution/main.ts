import { createInterface } from 'node:readline';
import type { Board, Seat } from './board/board';
import { BadInput } from './commands/words';
import { NarratingPlayer } from './players/narrating-player';
import type { Player } from './players/player';
import { ScriptedPlayer } from './players/scripted-player';
import { TracingPlayer } from './players/tracing-player';
import { Replay } from './replay';

/** The only place that knows the kinds of player. All other code sees just a Player. */
function createPlayer(name: string, board: Board, seat: Seat): Player {
  const option = process.argv[2];
  if (option === '--explain') return new NarratingPlayer(name, board, seat, console.log);
  if (option === '--trace') return new TracingPlayer(name, board, seat, console.log);
  return new ScriptedPlayer(name, board, seat);
}

/** Replays the games on standard input, and stops at the first line that is not a command. */
async function main(): Promise<void> {
  const replay = new Replay(createPlayer);
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      lineNumber++;
      const result = replay.read(line);
      if (result !== undefined) console.log(result);
    }
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(`stdin:${lineNumber}: ${error.message}`);
    process.exitCode = 1;
    process.stdin.destroy();
  }
}

void main();
