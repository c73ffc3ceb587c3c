import type { Card } from './card';
import { type Outcome, rightHint, wrongHint } from './outcome';
import type { VisibleCard } from './view';

/** All that the board needs to know about a hint, of whatever kind. */
export interface Hint {
  readonly positions: ReadonlySet<number>;
  matches(card: Card): boolean;
}

export function checkHint(hint: Hint, hand: readonly VisibleCard[]): Outcome {
  if (agreesWith(hint, hand)) return rightHint();
  return wrongHint(hand.filter((held) => hint.matches(held.card)).map((held) => held.position));
}

/** A right hint points at some card. It points at each card that matches, and at nothing else. */
function agreesWith(hint: Hint, hand: readonly VisibleCard[]): boolean {
  if (hint.positions.size === 0) return false;
  for (const position of hint.positions) if (hand[position] === undefined) return false;
  return hand.every((held) => hint.positions.has(held.position) === hint.matches(held.card));
}
