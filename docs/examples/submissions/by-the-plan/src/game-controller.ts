import type { Board } from './board';
import type { Command } from './commands';
import type { Player } from './players';
import { Result } from './result';

/** Lets two players at one board move in turn. It never asks what kind of player it has. */
export class GameController {
  readonly #board: Board;
  readonly #players: Player[];
  #turn = 0;

  constructor(board: Board, first: Player, second: Player) {
    this.#board = board;
    this.#players = [first, second];
  }

  get isOver(): boolean {
    return this.#board.isOver;
  }

  get result(): Result {
    return new Result(this.#turn, this.#board.cardsPlayed, this.#board.riskyPlays);
  }

  takeTurn(cmd: Command): void {
    this.#players[this.#turn % 2].move(cmd);
    this.#turn++;
  }
}
