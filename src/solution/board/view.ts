import type { Card } from './card';
import type { Knowledge } from './knowledge';
import type { Table } from './table';

/** A card as its holder sees it. */
export interface HiddenCard {
  readonly position: number;
  readonly knowledge: Knowledge;
}

/** A card as the partner sees it. It has all that a HiddenCard has, and also the card itself. */
export interface VisibleCard extends HiddenCard {
  readonly card: Card;
}

/** All that one player may see. It is a copy, with no way back to the board. */
export interface View {
  readonly table: Table;
  readonly ownHand: readonly HiddenCard[];
  readonly partnerHand: readonly VisibleCard[];
  /** How many copies of each card have been discarded. */
  readonly discards: ReadonlyMap<Card, number>;
  readonly cardsLeft: number;
}

export function partnerCards(view: View): Card[] {
  return view.partnerHand.map((held) => held.card);
}
