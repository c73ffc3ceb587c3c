import type { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';
import type { Command } from '../../solution/commands/command';
import type { GameController } from '../../solution/game-controller';
import { type CreatePlayer, newGame } from '../../solution/replay';
import type { GameListener } from './script-reader';

/** One game whose moves are parsed already. It reports its result as soon as it ends. */
export class ScriptedGame implements GameListener {
  readonly game: GameController;
  readonly #report: (result: Result) => void;

  constructor(deck: readonly Card[], createPlayer: CreatePlayer, report: (result: Result) => void) {
    this.game = newGame(deck, createPlayer);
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
