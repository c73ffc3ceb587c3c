import type { Card } from './card';
import { type Outcome, rightHint, wrongHint } from './outcome';

/** A claim that the partner's cards at these positions match, and that no others do. */
export interface Hint {
  readonly positions: ReadonlySet<number>;
  matches(card: Card): boolean;
}

export function positionsOf(cards: readonly Card[], matches: (card: Card) => boolean): number[] {
  const positions: number[] = [];
  cards.forEach((card, position) => {
    if (matches(card)) positions.push(position);
  });
  return positions;
}

/** A hint must point at all the matching cards and at nothing else, and there must be one. */
export function checkHint(hint: Hint, cards: readonly Card[]): Outcome {
  const matching = positionsOf(cards, (card) => hint.matches(card));
  const isRight =
    matching.length > 0 &&
    matching.length === hint.positions.size &&
    matching.every((position) => hint.positions.has(position));
  return isRight ? rightHint() : wrongHint(matching);
}
