import { Board } from './board';
import type { Card } from './card';
import type { Command } from './commands';
import { type Player, ScriptedPlayer } from './players';

/** Seats two players at one board, and lets them move in turn. */
export class GameController {
  readonly #board: Board;
  readonly #players: Player[];
  #turn = 0;

  constructor(deck: Card[]) {
    this.#board = new Board(deck);
    this.#players = [new ScriptedPlayer(this.#board, 0), new ScriptedPlayer(this.#board, 1)];
  }

  get isOver(): boolean {
    return this.#board.isOver;
  }

  get result(): string {
    const board = this.#board;
    return `Turn: ${this.#turn}, cards: ${board.cardsPlayed}, with risk: ${board.riskyPlays}`;
  }

  takeTurn(cmd: Command): void {
    this.#players[this.#turn % 2].move(cmd);
    this.#turn++;
  }
}
