import { Card, type Color, COLORS, initialOf, type Rank, RANKS } from './card';
import type { Hint } from './hint';
import type { Table } from './table';

/** What a player knows about one of their cards: the cards it may still be. */
export class Knowledge {
  #candidates: readonly Card[];

  constructor(candidates: readonly Card[] = Card.ALL) {
    this.#candidates = candidates;
  }

  get isExact(): boolean {
    return this.#candidates.length === 1;
  }

  candidates(): Card[] {
    return this.#candidates.slice();
  }

  colors(): Color[] {
    return COLORS.filter((color) => this.#candidates.some((card) => card.color === color));
  }

  ranks(): Rank[] {
    return RANKS.filter((rank) => this.#candidates.some((card) => card.rank === rank));
  }

  /** A card that a hint points at matches it. A card that it leaves out does not. */
  learn(hint: Hint, pointedAt: boolean): void {
    this.#candidates = this.#candidates.filter((card) => hint.matches(card) === pointedAt);
  }

  /** A card that this one may be and that does not fit. While there is one, a play is risky. */
  misfitOn(table: Table): Card | undefined {
    return this.#candidates.find((card) => !table.accepts(card));
  }

  isSafeOn(table: Table): boolean {
    return this.misfitOn(table) === undefined;
  }

  copy(): Knowledge {
    return new Knowledge(this.#candidates);
  }

  /** The possible colors, then the possible ranks, with ? for any: `RG1`, `B?`. */
  toString(): string {
    const initials = this.colors().map(initialOf);
    const ranks = this.ranks();
    return (
      (initials.length === COLORS.length ? '?' : initials.join('')) +
      (ranks.length === RANKS.length ? '?' : ranks.join(''))
    );
  }
}
