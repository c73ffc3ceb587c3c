import { createInterface } from 'node:readline';
import { readCommand, readStart, START } from './commands/parser';
import { BadInput, Words } from './commands/words';
import { ScriptedPlayer } from './players/scripted-player';
import { type CreatePlayer, Replay } from './replay';

const createPlayer: CreatePlayer = (name, board, seat) => new ScriptedPlayer(name, board, seat);

/** Replays the games on standard input, and stops at the first line that is not a command. */
async function main(): Promise<void> {
  let replay: Replay | undefined;
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      lineNumber++;
      const words = new Words(line);
      if (words.atEnd) continue;
      if (replay && !words.nextIs(START)) {
        replay.move(readCommand(words));
      } else {
        replay = new Replay(readStart(words), createPlayer, (result) => console.log(`${result}`));
      }
    }
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(`stdin:${lineNumber}: ${error.message}`);
    process.exitCode = 1;
    process.stdin.destroy();
  }
}

void main();
