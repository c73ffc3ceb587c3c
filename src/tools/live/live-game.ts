import type { Command } from '../../solution/commands/command';
import type { GameController } from '../../solution/game-controller';
import type { Player } from '../../solution/players/player';

/** The ability to pick one's own move. Scripted players lack it, so it is no part of Player. */
export interface Chooser {
  /** The next move, or undefined to leave the game. */
  choose(): Promise<Command | undefined>;
}

export type LivePlayer = Player & Chooser;

/** The one loop that drives people and computers alike. */
export async function playOut(
  game: GameController<LivePlayer>,
  afterMove: (cmd: Command) => void,
): Promise<void> {
  while (!game.isOver) {
    const cmd = await game.currentPlayer.choose();
    if (!cmd) return;
    game.takeTurn(cmd);
    afterMove(cmd);
  }
}
