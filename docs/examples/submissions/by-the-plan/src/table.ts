import { type Card, COLORS, RANKS } from './card';

/** The cards played so far. Each color is built up from 1. */
export class Table {
  readonly #cards: Card[] = [];

  get size(): number {
    return this.#cards.length;
  }

  get isFull(): boolean {
    return this.size === COLORS.length * RANKS.length;
  }

  accepts(card: Card): boolean {
    const pile = this.#cards.filter((played) => played.color === card.color);
    const top = pile.at(-1)?.rank ?? 0;
    return card.rank === top + 1;
  }

  put(card: Card): void {
    this.#cards.push(card);
  }
}
