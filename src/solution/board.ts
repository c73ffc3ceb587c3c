import type { Card } from './card';
import { Deck } from './deck';
import { Hand, HAND_SIZE } from './hand';
import { checkHint, type Hint } from './hint';
import { droppedCard, failedPlay, playedCard, Result } from './outcome';
import type { Ending, Mistake, Outcome } from './outcome';
import { Table } from './table';
import type { View } from './view';

/** Two hands and one card to draw. */
export const MIN_DECK_SIZE = 2 * HAND_SIZE + 1;

/** Says who is asking. The board compares the objects, not their labels, so nobody can fake one. */
export class Seat {
  constructor(readonly label: string) {}
}

/** The Heap: the one state that both players share. It enforces the rules. */
export class Board {
  readonly #seats: readonly Seat[];
  readonly #deck: Deck;
  readonly #firstHand: Hand;
  readonly #secondHand: Hand;
  readonly #table = new Table();
  readonly #discards = new Map<Card, number>();
  #turn = 0;
  #riskyPlays = 0;
  #mistake: Mistake | undefined;

  constructor(cards: readonly Card[], firstSeat: Seat, secondSeat: Seat) {
    if (cards.length < MIN_DECK_SIZE) {
      throw new RangeError(`A deck needs at least ${MIN_DECK_SIZE} cards.`);
    }
    this.#seats = [firstSeat, secondSeat];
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

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  get result(): Result {
    return new Result(this.#turn, this.#table.size, this.#riskyPlays, this.ending);
  }

  play(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const slot = this.#ownHand(seat).take(position);
    if (!this.#table.accepts(slot.card)) {
      this.#discard(slot.card);
      return this.#endTurn(failedPlay(slot.card));
    }
    const misfit = slot.knowledge.misfitOn(this.#table);
    this.#table.put(slot.card);
    return this.#endTurn(playedCard(slot.card, misfit));
  }

  drop(seat: Seat, position: number): Outcome {
    this.#checkTurn(seat);
    const slot = this.#ownHand(seat).take(position);
    this.#discard(slot.card);
    return this.#endTurn(droppedCard(slot.card));
  }

  tell(seat: Seat, hint: Hint): Outcome {
    this.#checkTurn(seat);
    const partnerHand = this.#partnerHand(seat);
    const outcome = checkHint(hint, partnerHand.faceUp());
    if (outcome.mistake === undefined) partnerHand.learn(hint);
    return this.#endTurn(outcome);
  }

  viewFrom(seat: Seat): View {
    return {
      table: this.#table.copy(),
      ownHand: this.#ownHand(seat).faceDown(),
      partnerHand: this.#partnerHand(seat).faceUp(),
      discards: new Map(this.#discards),
      cardsLeft: this.cardsLeft,
    };
  }

  #ownHand(seat: Seat): Hand {
    if (seat === this.#seats[0]) return this.#firstHand;
    if (seat === this.#seats[1]) return this.#secondHand;
    throw new Error('That seat is not at this board.');
  }

  #partnerHand(seat: Seat): Hand {
    return this.#ownHand(seat) === this.#firstHand ? this.#secondHand : this.#firstHand;
  }

  #discard(card: Card): void {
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
