import { Board, type Seat } from './board/board';
import type { Card } from './board/card';
import type { Outcome } from './board/outcome';
import type { Result } from './board/result';
import type { Command } from './commands/command';
import type { Player } from './players/player';

export type PlayerFactory<P extends Player> = (board: Board, seat: Seat) => P;

// P stands for the players' class. `= Player` is what it means when the caller does not say.
/** Deals a game and alternates the turns. It never asks what kind of player it has. */
export class GameController<P extends Player = Player> {
  readonly #board: Board;
  readonly #first: P;
  readonly #second: P;
  // The board's turn changes in the middle of move(). This stays the same until move() returns.
  #current: P;

  constructor(
    deck: readonly Card[],
    first: PlayerFactory<P>,
    second: PlayerFactory<P>,
    deal = Board.deal,
  ) {
    const { board, seats } = deal(deck);
    this.#board = board;
    this.#first = first(board, seats[0]);
    this.#second = second(board, seats[1]);
    this.#current = this.#first;
  }

  get currentPlayer(): P {
    return this.#current;
  }

  get nextPlayer(): P {
    return this.#current === this.#first ? this.#second : this.#first;
  }

  get cardsLeft(): number {
    return this.#board.cardsLeft;
  }

  get isOver(): boolean {
    return this.#board.isOver;
  }

  get result(): Result {
    return this.#board.result;
  }

  takeTurn(cmd: Command): Outcome {
    const turnBefore = this.#board.turn;
    const outcome = this.#current.move(cmd);
    if (this.#board.turn !== turnBefore + 1) {
      throw new Error(`${this.#current.name} must make exactly one move in a turn.`);
    }
    this.#current = this.nextPlayer;
    return outcome;
  }
}
