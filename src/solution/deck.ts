import type { Card } from './card';

/** The cards that are still to be drawn. The top card is the last in the list. */
export class Deck {
  readonly #cards: Card[];

  constructor(cards: readonly Card[]) {
    this.#cards = cards.toReversed();
  }

  get size(): number {
    return this.#cards.length;
  }

  draw(): Card {
    const card = this.#cards.pop();
    if (card === undefined) throw new RangeError('The deck is empty.');
    return card;
  }
}
