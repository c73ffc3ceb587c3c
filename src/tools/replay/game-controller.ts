import { Board, Seat } from '../../solution/board';
import type { Card } from '../../solution/card';
import type { Command } from '../../solution/commands';
import { GameController as PlainController } from '../../solution/game-controller';
import type { Outcome } from '../../solution/outcome';
import type { Player } from '../../solution/players';
import { checkCommand, checkedDeck } from './api-guards';

export type PlayerFactory<P extends Player> = (board: Board, seat: Seat) => P;

export type BoardFactory = (deck: readonly Card[], first: Seat, second: Seat) => Board;

export const plainBoard: BoardFactory = (deck, first, second) => new Board(deck, first, second);

/** The solution's controller for other people's code: it deals, and checks all that it is given. */
export class GameController<P extends Player = Player> extends PlainController {
  readonly #board: Board;
  readonly #first: P;
  readonly #second: P;
  /** The board's turn changes in the middle of a move. This stays until the move returns. */
  #mover: P | undefined;

  constructor(
    deck: readonly Card[],
    first: PlayerFactory<P>,
    second: PlayerFactory<P>,
    createBoard = plainBoard,
  ) {
    const [firstSeat, secondSeat] = [new Seat('first'), new Seat('second')];
    const board = createBoard(checkedDeck(deck), firstSeat, secondSeat);
    const players = [first(board, firstSeat), second(board, secondSeat)] as const;
    super(board, ...players);
    this.#board = board;
    [this.#first, this.#second] = players;
  }

  override get currentPlayer(): P {
    return this.#mover ?? (super.currentPlayer === this.#first ? this.#first : this.#second);
  }

  get nextPlayer(): P {
    return this.currentPlayer === this.#first ? this.#second : this.#first;
  }

  get cardsLeft(): number {
    return this.#board.cardsLeft;
  }

  override takeTurn(cmd: Command): Outcome {
    checkCommand(cmd);
    const turnBefore = this.#board.turn;
    this.#mover = this.currentPlayer;
    const outcome = super.takeTurn(cmd);
    if (this.#board.turn !== turnBefore + 1) {
      throw new Error(`${this.#mover.name} must make exactly one move in a turn.`);
    }
    this.#mover = undefined;
    return outcome;
  }
}
