import type { Card } from './card';

/** Two hands and one card to draw. */
export const MIN_DECK_SIZE = 11;

/** The cards that are still to be drawn. */
export class Deck {
  readonly #topLast: Card[];

  constructor(cards: readonly Card[]) {
    if (cards.length < MIN_DECK_SIZE) {
      throw new RangeError(`A deck needs at least ${MIN_DECK_SIZE} cards.`);
    }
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
