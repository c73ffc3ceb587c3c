import type { Card } from './card';

/** The cards that are still to be drawn. */
export class Deck {
  readonly #cards: readonly Card[];
  #drawn = 0;

  constructor(cards: readonly Card[]) {
    this.#cards = cards.slice();
  }

  get size(): number {
    return this.#cards.length - this.#drawn;
  }

  draw(): Card {
    const card = this.#cards[this.#drawn];
    if (card === undefined) throw new RangeError('The deck is empty.');
    this.#drawn++;
    return card;
  }
}
