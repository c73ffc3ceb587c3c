import { Card, type Color, COLORS, initialOf } from './card';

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
    let top = 0;
    for (const card of this.#cards) if (card.color === color) top = card.rank;
    return top;
  }

  has(card: Card): boolean {
    return card.rank <= this.top(card.color);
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
    return COLORS.map((color) => `${initialOf(color)}${this.top(color)}`).join(' ');
  }
}
