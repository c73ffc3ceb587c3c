import type { Card } from './card';
import { Deck } from './deck';
import { Hand, HAND_SIZE } from './hand';
import { checkHint, type Hint } from './hint';
import { droppedCard, failedPlay, type Outcome, riskyPlay, safePlay } from './outcome';
import { type Ending, type Mistake, Result } from './result';
import { Table } from './table';
import type { View } from './view';

/** Two hands and one card to draw. */
export const MIN_DECK_SIZE = 2 * HAND_SIZE + 1;

/** Says which player is asking. A symbol is a value that is equal only to itself. */
export type Seat = symbol;

/** The Heap: the one state that both players share. It enforces the rules. */
export class Board {
  readonly #seats: readonly [Seat, Seat];
  readonly #deck: Deck;
  readonly #firstHand: Hand;
  readonly #secondHand: Hand;
  readonly #table = new Table();
  readonly #discards = new Map<Card, number>();
  #turn = 0;
  #riskyPlays = 0;
  #mistake: Mistake | undefined;

  static deal(cards: readonly Card[]): { board: Board; seats: readonly [Seat, Seat] } {
    const seats: [Seat, Seat] = [Symbol('first seat'), Symbol('second seat')];
    return { board: new Board(cards, seats), seats };
  }

  constructor(cards: readonly Card[], seats: readonly [Seat, Seat]) {
    if (cards.length < MIN_DECK_SIZE) {
      throw new RangeError(`A deck needs at least ${MIN_DECK_SIZE} cards.`);
    }
    this.#seats = seats;
    this.#deck = new Deck(cards);
    this.#firstHand = new Hand(this.#deck);
    this.#secondHand = new Hand(this.#deck);
  }

  get turn(): number {
    return this.#turn;
  }

  get cardsLeft(): number {
    return this.#deck.size;
  }

  get ending(): Ending | undefined {
    if (this.#mistake !== undefined) return this.#mistake;
    if (this.#table.isFull) return 'all 25 cards are on the table';
    if (this.cardsLeft === 0) return 'the last card was drawn';
    return undefined;
  }

  /** A subclass adds an ending by overriding this. */
  get isOver(): boolean {
    return this.ending !== undefined;
  }

  get result(): Result {
    return new Result(this.#turn, this.#table.size, this.#riskyPlays, this.ending);
  }

  viewFrom(seat: Seat): View {
    const { own, partner } = this.#handsFrom(seat);
    return {
      table: this.#table.copy(),
      ownHand: own.faceDown(),
      partnerHand: partner.faceUp(),
      discards: new Map(this.#discards),
      cardsLeft: this.cardsLeft,
    };
  }

  play(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const { card, knowledge } = this.#handsFrom(seat).own.take(position);
    if (!this.#table.accepts(card)) {
      this.#addToDiscards(card);
      return this.#endTurn(failedPlay(card));
    }
    const misfit = knowledge.misfitOn(this.#table);
    this.#table.put(card);
    return this.#endTurn(misfit === undefined ? safePlay(card) : riskyPlay(card, misfit));
  }

  drop(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const { card } = this.#handsFrom(seat).own.take(position);
    this.#addToDiscards(card);
    return this.#endTurn(droppedCard(card));
  }

  tell(seat: Seat, hint: Hint): Outcome {
    this.#checkTurn(seat);
    const partner = this.#handsFrom(seat).partner;
    const outcome = checkHint(hint, partner.cards());
    if (outcome.mistake === undefined) partner.learn(hint);
    return this.#endTurn(outcome);
  }

  #handsFrom(seat: Seat): { own: Hand; partner: Hand } {
    if (seat === this.#seats[0]) return { own: this.#firstHand, partner: this.#secondHand };
    if (seat === this.#seats[1]) return { own: this.#secondHand, partner: this.#firstHand };
    throw new Error('That seat is not at this board.');
  }

  #addToDiscards(card: Card): void {
    this.#discards.set(card, (this.#discards.get(card) ?? 0) + 1);
  }

  #checkTurn(seat: Seat): void {
    if (this.isOver) throw new Error('The game is over.');
    if (seat !== this.#seats[this.#turn % 2]) throw new Error("It is not that seat's turn.");
  }

  #endTurn(outcome: Outcome): Outcome {
    this.#turn++;
    if (outcome.isRisky) this.#riskyPlays++;
    this.#mistake = outcome.mistake;
    return outcome;
  }
}
