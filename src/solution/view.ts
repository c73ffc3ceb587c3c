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
  readonly discards: ReadonlyMap<Card, number>; // how many copies of each card
  readonly cardsLeft: number;
}

export function describeView(view: View): string {
  return `  Table:          ${view.table} (${view.cardsLeft} left to draw)
  Position:       ${columns(view.ownHand.map((held) => `${held.position}`))}
  Partner holds:  ${columns(view.partnerHand.map((held) => `${held.card}`))}
  Partner knows:  ${columns(view.partnerHand.map((held) => `${held.knowledge}`))}
  You know:       ${columns(view.ownHand.map((held) => `${held.knowledge}`))}`;
}

function columns(cells: readonly string[]): string {
  const padded = cells.map((cell) => cell.padEnd(10));
  return padded.join('').trim();
}
