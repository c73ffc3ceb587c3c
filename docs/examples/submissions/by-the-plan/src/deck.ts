import type { Card } from './card';

/** The cards that are still to be drawn. */
export class Deck {
  readonly #cards: Card[];

  constructor(cards: Card[]) {
    this.#cards = cards.slice();
  }

  get isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  draw(): Card {
    const card = this.#cards.shift();
    if (card === undefined) throw new Error('The deck is empty.');
    return card;
  }
}
