import type { View } from '../board/view';

/** Shows a text, and ends its last line. */
export type Print = (text: string) => void;

export function describeView(view: View): string {
  return `  Table:          ${view.table} (${view.cardsLeft} left to draw)
  Position:       ${columns(view.ownHand.map((held) => `${held.position}`))}
  Partner holds:  ${columns(view.partnerHand.map((held) => `${held.card}`))}
  Partner knows:  ${columns(view.partnerHand.map((held) => `${held.knowledge}`))}
  You know:       ${columns(view.ownHand.map((held) => `${held.knowledge}`))}`;
}

function columns(cells: readonly string[]): string {
  const padded = cells.map((cell) => cell.padEnd(10));
  return padded.join('').trimEnd();
}
