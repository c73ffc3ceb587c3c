import type { Card } from '../../solution/board/card';
import { positionsOf } from '../../solution/board/hint';
import { partnerCards, type View, type VisibleCard } from '../../solution/board/view';
import { type Tell, TellColor, TellRank } from '../../solution/commands/tell';

/** A right hint about one of the partner's cards: its rank or, once that is known, its color. */
export function hintAbout({ card, knowledge }: VisibleCard, view: View): Tell {
  const [rankHint, colorHint] = bothHintsAbout(card, partnerCards(view));
  return knowledge.ranks().length > 1 ? rankHint : colorHint;
}

export function bothHintsAbout(card: Card, hand: readonly Card[]): [TellRank, TellColor] {
  const sameRank = positionsOf(hand, ({ rank }) => rank === card.rank);
  const sameColor = positionsOf(hand, ({ color }) => color === card.color);
  return [new TellRank(card.rank, sameRank), new TellColor(card.color, sameColor)];
}
