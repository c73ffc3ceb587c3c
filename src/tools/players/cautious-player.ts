import type { View } from '../../solution/board/view';
import type { Command } from '../../solution/commands/command';
import { DropCard } from '../../solution/commands/drop-card';
import { PlayCard } from '../../solution/commands/play-card';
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
