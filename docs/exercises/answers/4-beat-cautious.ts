import { type Command, ComputerPlayer, DropCard, hintAbout, PlayCard, type View } from 'hanabi-oop';

/** Tells its partner everything before it drops, and then prefers a card already played. */
export class MyPlayer extends ComputerPlayer {
  protected override decide(view: View): Command {
    const { table, ownHand, partnerHand } = view;

    const safe = ownHand.find(({ knowledge }) => knowledge.isSafeOn(table));
    if (safe) return new PlayCard(safe.position);

    const unknown = partnerHand.find(({ knowledge }) => !knowledge.isExact);
    if (unknown) return hintAbout(unknown, view);

    const dead = ownHand.find(({ knowledge }) =>
      knowledge.candidates().every((card) => table.has(card)),
    );
    return new DropCard(dead?.position ?? 0);
  }
}
