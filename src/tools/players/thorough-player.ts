import type { Card } from '../../solution/card';
import type { HiddenCard, View } from '../../solution/view';
import { partnerCards } from '../replay/partner-cards';
import { type Command, DropCard, PlayCard } from '../../solution/commands';
import { hintAbout } from './hint-about';
import { ComputerPlayer } from './computer-player';
import { highest } from './highest';

/** Hints are free, so it learns both hands first, and drops only the least useful of the ten. */
export class ThoroughPlayer extends ComputerPlayer {
  protected override decide(view: View): Command {
    const safe = view.ownHand.find(({ knowledge }) => knowledge.isSafeOn(view.table));
    if (safe) return new PlayCard(safe.position);

    // Once the partner knows everything, this hint is only a way to wait.
    const leastKnown = highest(view.partnerHand, ({ knowledge }) => knowledge.candidates().length);
    return this.#leastUsefulIfOwn(view) ?? hintAbout(leastKnown, view);
  }

  #leastUsefulIfOwn(view: View): DropCard | undefined {
    const slots: HiddenCard[] = [...view.ownHand, ...view.partnerHand];
    if (!slots.every(({ knowledge }) => knowledge.isExact)) return undefined;
    if (partnerCards(view).some((card) => view.table.accepts(card))) return undefined;

    // Own cards come first, so on a tie each player drops rather than wait for the other.
    const ten = slots.flatMap(({ knowledge }) => knowledge.candidates());
    const position = ten.indexOf(highest(ten, (card) => uselessness(card, ten, view)));
    return position < view.ownHand.length ? new DropCard(position) : undefined;
  }
}

/** Dead cards go first, then duplicates, then high ranks. The last copy of a card is kept. */
function uselessness(card: Card, held: readonly Card[], { table, discards }: View): number {
  if (table.has(card)) return 30;
  if (held.indexOf(card) !== held.lastIndexOf(card)) return 20;
  const isLastCopy = card.rank === 5 || discards.has(card);
  return isLastCopy ? card.rank : 10 + card.rank - table.top(card.color);
}
