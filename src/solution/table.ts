import { Card, type Color, COLORS } from './card';

/** The cards played so far. Each color is built up from 1. */
export class Table {
  readonly #cards: Card[];

  constructor(cards: readonly Card[] = []) {
    this.#cards = cards.slice();
  }

  get size(): number {
    return this.#cards.length;
  }

  get isFull(): boolean {
    return this.size === Card.ALL.length;
  }

  /** The highest rank played in a color, or 0. */
  top(color: Color): number {
    return this.#cards.findLast((card) => card.color === color)?.rank ?? 0;
  }

  accepts(card: Card): boolean {
    return card.rank === this.top(card.color) + 1;
  }

  put(card: Card): void {
    this.#cards.push(card);
  }

  copy(): Table {
    return new Table(this.#cards);
  }

  toString(): string {
    return COLORS.map((color) => `${color.charAt(0)}${this.top(color)}`).join(' ');
  }

  // The rest of this class is for players that choose their own moves. A replay does not use it.
  has(card: Card): boolean {
    return card.rank <= this.top(card.color);
  }
}
