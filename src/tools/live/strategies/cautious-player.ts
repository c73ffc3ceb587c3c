import type { View } from '../../../solution/board/view';
import type { Command } from '../../../solution/commands/command';
import { DropCard } from '../../../solution/commands/drop-card';
import { PlayCard } from '../../../solution/commands/play-card';
import { hintAbout } from '../../hints/hint-about';
import { ComputerPlayer } from '../computer-player';

/** Plays what is certain, else hints at a playable card, else drops its oldest card. */
export class CautiousPlayer extends ComputerPlayer {
  protected override decide(view: View): Command {
    const { table, ownHand, partnerHand } = view;

    const safe = ownHand.find(({ knowledge }) => knowledge.isSafeOn(table));
    if (safe) return new PlayCard(safe.position);

    const unnoticed = partnerHand.find(
      ({ card, knowledge }) => table.accepts(card) && !knowledge.isSafeOn(table),
    );
    if (unnoticed) return hintAbout(unnoticed, view);

    return new DropCard(0);
  }
}
