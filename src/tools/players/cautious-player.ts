import type { View } from '../../solution/view';
import { type Command, DropCard, PlayCard } from '../../solution/commands';
import { hintAbout } from './hint-about';
import { ComputerPlayer } from './computer-player';

/** Plays what is certain, else hints at a playable card, else drops its oldest card. */
export class CautiousPlayer extends ComputerPlayer {
  protected override decide(view: View): Command {
    const safe = view.ownHand.find((held) => held.knowledge.isSafeOn(view.table));
    if (safe) return new PlayCard(safe.position);

    const unnoticed = view.partnerHand.find(
      (held) => view.table.accepts(held.card) && !held.knowledge.isSafeOn(view.table),
    );
    if (unnoticed) return hintAbout(unnoticed, view);

    return new DropCard(0);
  }
}
