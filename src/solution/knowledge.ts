import { Card, type Color, COLORS, type Rank, RANKS } from './card';
import type { Hint } from './hint';
import type { Table } from './table';

/** What a player knows about one of their cards: the cards it may still be. */
export class Knowledge {
  #candidates: readonly Card[];

  constructor(candidates: readonly Card[] = Card.ALL) {
    this.#candidates = candidates;
  }

  /** If the hint points at this card, keep the candidates that match. If not, keep the others. */
  learn(hint: Hint, pointedAt: boolean): void {
    this.#candidates = this.#candidates.filter((card) => hint.matches(card) === pointedAt);
  }

  /** A misfit is a candidate that does not fit the table. If there is one, a play is risky. */
  misfitOn(table: Table): Card | undefined {
    return this.#candidates.find((card) => !table.accepts(card));
  }

  copy(): Knowledge {
    return new Knowledge(this.#candidates);
  }

  colors(): Color[] {
    return COLORS.filter((color) => this.#candidates.some((card) => card.color === color));
  }

  ranks(): Rank[] {
    return RANKS.filter((rank) => this.#candidates.some((card) => card.rank === rank));
  }

  /** The possible colors, then the possible ranks, with ? for any: `RG1`, `B?`. */
  toString(): string {
    const initials = this.colors().map((color) => color.charAt(0));
    const colors = initials.length === COLORS.length ? '?' : initials.join('');
    const ranks = this.ranks().length === RANKS.length ? '?' : this.ranks().join('');
    return colors + ranks;
  }

  // The rest of this class is for players that choose their own moves. A replay does not use it.
  get isExact(): boolean {
    return this.#candidates.length === 1;
  }

  candidates(): Card[] {
    return this.#candidates.slice();
  }

  isSafeOn(table: Table): boolean {
    return this.misfitOn(table) === undefined;
  }
}
