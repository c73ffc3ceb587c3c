import { type Card, type Color, COLORS, RANKS } from './card';

/** The cards played so far: one pile for each color, built up from 1. */
export class Table {
  #tops: Record<Color, number> = { Red: 0, Green: 0, Blue: 0, White: 0, Yellow: 0 };

  get size(): number {
    return COLORS.reduce((sum, color) => sum + this.top(color), 0);
  }

  get isFull(): boolean {
    return COLORS.every((color) => this.top(color) === RANKS.length);
  }

  /** The highest rank played in a color, or 0. */
  top(color: Color): number {
    return this.#tops[color];
  }

  accepts(card: Card): boolean {
    return card.rank === this.top(card.color) + 1;
  }

  put(card: Card): void {
    this.#tops[card.color] = card.rank;
  }

  copy(): Table {
    const copy = new Table();
    copy.#tops = { ...this.#tops };
    return copy;
  }

  toString(): string {
    return COLORS.map((color) => `${color.charAt(0)}${this.top(color)}`).join(' ');
  }
}
