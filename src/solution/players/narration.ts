import type { View } from '../board/view';

/** Shows a text, and ends its last line. */
export type Print = (text: string) => void;

export function describeView({ table, cardsLeft, ownHand, partnerHand }: View): string {
  return [
    `  Table:          ${table} (${cardsLeft} left to draw)`,
    `  Position:       ${columns(ownHand.map(({ position }) => `${position}`))}`,
    `  Partner holds:  ${columns(partnerHand.map(({ card }) => `${card}`))}`,
    `  Partner knows:  ${columns(partnerHand.map(({ knowledge }) => `${knowledge}`))}`,
    `  You know:       ${columns(ownHand.map(({ knowledge }) => `${knowledge}`))}`,
  ].join('\n');
}

function columns(cells: readonly string[]): string {
  const padded = cells.map((cell) => cell.padEnd(10));
  return padded.join('').trimEnd();
}
