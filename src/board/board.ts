import type { Card } from './card';
import { Deck } from './deck';
import { Hand } from './hand';
import { checkHint, type Hint } from './hint';
import { Discard, FailedPlay, type Outcome, RightHint, RiskyPlay, SafePlay } from './outcome';
import { type Ending, type Mistake, Result } from './result';
import { Table } from './table';
import type { View } from './view';

/** A player's key to the board. Every symbol is unique, so nobody can forge the partner's. */
export type Seat = symbol;

interface Side {
  readonly seat: Seat;
  readonly hand: Hand;
}

/** The Heap: the one state that both players share. It enforces the rules and keeps the secrets. */
export class Board {
  readonly #deck: Deck;
  readonly #table = new Table();
  readonly #discards = new Map<Card, number>();
  #mover: Side;
  #partner: Side;
  #turn = 0;
  #riskyPlays = 0;
  #mistake: Mistake | undefined;

  static deal(cards: readonly Card[]): { board: Board; seats: readonly [Seat, Seat] } {
    const board = new Board(new Deck(cards));
    return { board, seats: [board.#mover.seat, board.#partner.seat] };
  }

  private constructor(deck: Deck) {
    this.#deck = deck;
    this.#mover = { seat: Symbol('first seat'), hand: new Hand(deck) };
    this.#partner = { seat: Symbol('second seat'), hand: new Hand(deck) };
    // Otherwise a player could replace a method and catch the partner's seat as it is passed in.
    Object.freeze(this);
  }

  get turn(): number {
    return this.#turn;
  }

  get cardsLeft(): number {
    return this.#deck.size;
  }

  get ending(): Ending | undefined {
    if (this.#mistake) return this.#mistake;
    if (this.#table.isFull) return 'all 25 cards are on the table';
    if (this.cardsLeft === 0) return 'the last card was drawn';
    return undefined;
  }

  get result(): Result {
    return new Result(this.#turn, this.#table.size, this.#riskyPlays, this.ending);
  }

  viewFrom(seat: Seat): View {
    if (seat === this.#mover.seat) return this.#view(this.#mover.hand, this.#partner.hand);
    if (seat === this.#partner.seat) return this.#view(this.#partner.hand, this.#mover.hand);
    throw new Error('That seat is not at this board.');
  }

  play(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const { card, knowledge } = this.#mover.hand.take(position);
    if (!this.#table.accepts(card)) {
      this.#discard(card);
      return this.#endTurn(new FailedPlay(card));
    }
    const misfit = knowledge.misfitOn(this.#table);
    this.#table.put(card);
    return this.#endTurn(misfit ? new RiskyPlay(card, misfit) : new SafePlay(card));
  }

  drop(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const { card } = this.#mover.hand.take(position);
    this.#discard(card);
    return this.#endTurn(new Discard(card));
  }

  tell(seat: Seat, hint: Hint): Outcome {
    this.#checkTurn(seat);
    const wrongHint = checkHint(hint, this.#partner.hand.cards());
    if (wrongHint) return this.#endTurn(wrongHint);
    this.#partner.hand.learn(hint);
    return this.#endTurn(new RightHint());
  }

  #view(own: Hand, partner: Hand): View {
    return {
      table: this.#table.copy(),
      ownHand: own.faceDown(),
      partnerHand: partner.faceUp(),
      discards: new Map(this.#discards),
      cardsLeft: this.cardsLeft,
    };
  }

  #discard(card: Card): void {
    this.#discards.set(card, (this.#discards.get(card) ?? 0) + 1);
  }

  #checkTurn(seat: Seat): void {
    if (this.ending) throw new Error('The game is over.');
    if (seat !== this.#mover.seat) throw new Error("It is not that seat's turn.");
  }

  #endTurn(outcome: Outcome): Outcome {
    this.#turn++;
    if (outcome.isRisky) this.#riskyPlays++;
    this.#mistake = outcome.mistake;
    [this.#mover, this.#partner] = [this.#partner, this.#mover];
    return outcome;
  }
}
