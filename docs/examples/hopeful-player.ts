import { CautiousPlayer, type Command, PlayCard, type View } from 'hanabi-oop';

/** Plays like a CautiousPlayer, but takes a chance when the deck is nearly empty. */
export class HopefulPlayer extends CautiousPlayer {
  protected override decide(view: View): Command {
    if (view.cardsLeft === 1) return new PlayCard(4);
    return super.decide(view);
  }
}
