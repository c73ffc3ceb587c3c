// Our solution in the shape of the kit's src/replay.ts. The build makes a copy of it for each bug.
import { ScriptedPlayer } from '../../../solution/players/scripted-player';
import { Replay } from '../../../solution/replay';

const MAX_LINES = 100_000;

class KitReplay {
  readonly #replay = new Replay((name, board, seat) => new ScriptedPlayer(name, board, seat));
  #lines = 0;

  read(line: string): string | undefined {
    // A spec may repeat a move until the game ends. With a bug, it may never end.
    if (++this.#lines > MAX_LINES) throw new Error('The game does not end.');
    return this.#replay.read(line);
  }
}

export { KitReplay as Replay, KitReplay as default };
