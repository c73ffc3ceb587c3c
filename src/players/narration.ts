import { POSITIONS } from '../board/hand';
import type { Result } from '../board/result';
import { type HiddenCard, partnerCards, type View } from '../board/view';

/** Shows a text, and ends its last line. */
export type Print = (text: string) => void;

export const LEGEND = 'What is known of a card: its possible colors, then ranks. ? stands for any.';

export function describeView(view: View): string {
  return [
    row('Table:', [`${view.table} (${view.cardsLeft} left to draw)`]),
    row('Position:', POSITIONS.map(String)),
    row('Partner holds:', partnerCards(view).map(String)),
    row('Partner knows:', view.partnerHand.map(describeKnowledge)),
    row('You know:', view.ownHand.map(describeKnowledge)),
  ].join('\n');
}

export function describeResult(result: Result): string {
  return result.ending
    ? `The game is over: ${result.ending}.\n${result}`
    : 'The game is left unfinished, so it has no result.';
}

export function row(label: string, cells: readonly string[]): string {
  return `  ${label.padEnd(16)}${cells.map((cell) => cell.padEnd(10)).join('')}`.trimEnd();
}

function describeKnowledge({ knowledge }: HiddenCard): string {
  return String(knowledge);
}
