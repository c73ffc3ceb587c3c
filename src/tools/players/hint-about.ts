import type { Card } from '../../solution/card';
import { POSITIONS } from '../../solution/hand';
import { partnerCards } from '../replay/partner-cards';
import type { View, VisibleCard } from '../../solution/view';
import { type Tell, TellColor, TellRank } from '../../solution/commands';

/** A right hint about one of the partner's cards: its rank or, once that is known, its color. */
export function hintAbout({ card, knowledge }: VisibleCard, view: View): Tell {
  const [rankHint, colorHint] = bothHintsAbout(card, partnerCards(view));
  return knowledge.ranks().length > 1 ? rankHint : colorHint;
}

export function bothHintsAbout(card: Card, hand: readonly Card[]): [TellRank, TellColor] {
  const sameRank = POSITIONS.filter((position) => hand[position]?.rank === card.rank);
  const sameColor = POSITIONS.filter((position) => hand[position]?.color === card.color);
  return [new TellRank(card.rank, sameRank), new TellColor(card.color, sameColor)];
}
