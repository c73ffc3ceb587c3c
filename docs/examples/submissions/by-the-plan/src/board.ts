import type { Card } from './card';
import { Deck } from './deck';
import { Hand } from './hand';
import type { Hint } from './hint';
import { Table } from './table';

/** The Heap: the one state that both players share. A seat, 0 or 1, says who moves. */
export class Board {
  readonly #deck: Deck;
  readonly #hands: Hand[];
  readonly #table = new Table();
  #riskyPlays = 0;
  #hasMistake = false;

  constructor(cards: Card[]) {
    this.#deck = new Deck(cards);
    this.#hands = [new Hand(this.#deck), new Hand(this.#deck)];
  }

  get cardsPlayed(): number {
    return this.#table.size;
  }

  get riskyPlays(): number {
    return this.#riskyPlays;
  }

  get isOver(): boolean {
    return this.#hasMistake || this.#table.isFull || this.#deck.isEmpty;
  }

  play(seat: number, position: number): void {
    const slot = this.#hands[seat].take(position);
    if (this.#table.accepts(slot.card)) {
      if (!slot.knowledge.isSafeOn(this.#table)) this.#riskyPlays++;
      this.#table.put(slot.card);
    } else {
      this.#hasMistake = true;
    }
  }

  drop(seat: number, position: number): void {
    this.#hands[seat].take(position);
  }

  tell(seat: number, hint: Hint): void {
    const partnerHand = this.#hands[1 - seat];
    if (partnerHand.agreesWith(hint)) partnerHand.learn(hint);
    else this.#hasMistake = true;
  }
}
