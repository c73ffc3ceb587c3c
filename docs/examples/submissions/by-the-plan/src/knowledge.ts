import { Card, COLORS, RANKS } from './card';
import type { Hint } from './hint';
import type { Table } from './table';

/** What a player knows about one of their cards: the cards that it may still be. */
export class Knowledge {
  #candidates: Card[] = [];

  constructor() {
    for (const color of COLORS) {
      for (const rank of RANKS) this.#candidates.push(new Card(color, rank));
    }
  }

  /** A card that a hint points at matches it. A card that it leaves out does not. */
  learn(hint: Hint, isPointedAt: boolean): void {
    this.#candidates = this.#candidates.filter((card) => hint.matches(card) === isPointedAt);
  }

  isSafeOn(table: Table): boolean {
    return this.#candidates.every((card) => table.accepts(card));
  }
}
