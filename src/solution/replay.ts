import type { Board, Seat } from './board/board';
import type { Card } from './board/card';
import type { Result } from './board/result';
import type { Command } from './commands/command';
import { GameController } from './game-controller';
import type { Player } from './players/player';

export type CreatePlayer = (name: string, board: Board, seat: Seat) => Player;

/** Replays one game with any kind of player, and reports its result as soon as it ends. */
export class Replay {
  readonly game: GameController;
  readonly #report: (result: Result) => void;

  constructor(deck: readonly Card[], createPlayer: CreatePlayer, report: (result: Result) => void) {
    this.game = new GameController(
      deck,
      (board, seat) => createPlayer('Player 1', board, seat),
      (board, seat) => createPlayer('Player 2', board, seat),
    );
    this.#report = report;
  }

  get isOver(): boolean {
    return this.game.isOver;
  }

  /** A move after the end of the game is ignored. */
  move(cmd: Command): void {
    if (this.isOver) return;
    this.game.takeTurn(cmd);
    if (this.game.isOver) this.#report(this.game.result);
  }
}
