import { Card, type Color, COLORS } from './card';

/** The cards played so far: one pile for each color, built up from 1. */
export class Table {
  #tops: Record<Color, number> = { Red: 0, Green: 0, Blue: 0, White: 0, Yellow: 0 };
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get isFull(): boolean {
    return this.#size === Card.ALL.length;
  }

  /** The highest rank played in a color, or 0. */
  top(color: Color): number {
    return this.#tops[color];
  }

  has(card: Card): boolean {
    return card.rank <= this.top(card.color);
  }

  accepts(card: Card): boolean {
    return card.rank === this.top(card.color) + 1;
  }

  put(card: Card): void {
    this.#tops[card.color] = card.rank;
    this.#size++;
  }

  copy(): Table {
    const copy = new Table();
    copy.#tops = { ...this.#tops };
    copy.#size = this.#size;
    return copy;
  }

  toString(): string {
    return COLORS.map((color) => `${color.charAt(0)}${this.top(color)}`).join(' ');
  }
}
