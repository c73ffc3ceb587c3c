import type { HiddenCard, View } from '../../solution/view';
import { type Command, PlayCard } from '../../solution/commands';
import { ComputerPlayer } from './computer-player';
import { highest } from './highest';

/** Always plays the card that is most likely to fit, however poor the odds. */
export class RecklessPlayer extends ComputerPlayer {
  protected override decide({ ownHand, table }: View): Command {
    const odds = ({ knowledge }: HiddenCard): number => {
      const candidates = knowledge.candidates();
      return candidates.filter((card) => table.accepts(card)).length / candidates.length;
    };
    return new PlayCard(highest(ownHand, odds).position);
  }
}
