import type { Board } from './board';
import type { Command } from './commands';
import type { Outcome, Result } from './outcome';
import type { Player } from './players';

/** Lets two players move in turn. It never asks what kind of player it has. */
export class GameController {
  readonly #board: Board;
  readonly #first: Player;
  readonly #second: Player;

  constructor(board: Board, first: Player, second: Player) {
    this.#board = board;
    this.#first = first;
    this.#second = second;
  }

  get currentPlayer(): Player {
    return this.#board.turn % 2 === 0 ? this.#first : this.#second;
  }

  get isOver(): boolean {
    return this.#board.isOver;
  }

  get result(): Result {
    return this.#board.result;
  }

  takeTurn(cmd: Command): Outcome {
    return this.currentPlayer.move(cmd);
  }
}
