import { positionsOf } from '../../board/hint';
import { partnerCards, type View, type VisibleCard } from '../../board/view';
import { type Tell, TellColor, TellRank } from '../../commands/tell';

/** A right hint about one of the partner's cards: its rank or, once that is known, its color. */
export function hintAbout({ card, knowledge }: VisibleCard, view: View): Tell {
  const cards = partnerCards(view);
  const sameRank = positionsOf(cards, ({ rank }) => rank === card.rank);
  const sameColor = positionsOf(cards, ({ color }) => color === card.color);
  return knowledge.ranks().length > 1
    ? new TellRank(card.rank, sameRank)
    : new TellColor(card.color, sameColor);
}
