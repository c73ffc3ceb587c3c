import { type Command, ComputerPlayer, DropCard, hintAbout, PlayCard, type View } from 'hanabi-oop';

/** Tells its partner everything before it drops, and then prefers a card already played. */
export class MyPlayer extends ComputerPlayer {
  protected override decide(view: View): Command {
    const safe = view.ownHand.find((held) => held.knowledge.isSafeOn(view.table));
    if (safe) return new PlayCard(safe.position);

    const unknown = view.partnerHand.find((held) => !held.knowledge.isExact);
    if (unknown) return hintAbout(unknown, view);

    const dead = view.ownHand.find((held) =>
      held.knowledge.candidates().every((card) => view.table.has(card)),
    );
    return new DropCard(dead ? dead.position : 0);
  }
}
