import type { Outcome } from '../../solution/outcome';
import type { Command } from '../../solution/commands';
import type { GameController } from '../replay/game-controller';
import type { Player } from '../../solution/players';

/** The ability to pick one's own move. Scripted players lack it, so it is no part of Player. */
export interface Chooser {
  /** The next move, or undefined to leave the game. */
  choose(): Promise<Command | undefined>;
}

export type LivePlayer = Player & Chooser;

export interface MadeMove {
  readonly cmd: Command;
  readonly outcome: Outcome;
}

/** The one loop that drives people and computers alike. It yields each move once it is made. */
export async function* movesOf(game: GameController<LivePlayer>): AsyncGenerator<MadeMove> {
  while (!game.isOver) {
    const cmd = await game.currentPlayer.choose();
    if (!cmd) return;
    yield { cmd, outcome: game.takeTurn(cmd) };
  }
}
