import type { Card } from './card';

/** The cards that are still to be drawn. */
export class Deck {
  readonly #topLast: Card[];

  constructor(cards: readonly Card[]) {
    this.#topLast = cards.toReversed();
  }

  get size(): number {
    return this.#topLast.length;
  }

  draw(): Card {
    const card = this.#topLast.pop();
    if (!card) throw new RangeError('The deck is empty.');
    return card;
  }
}
