import { type Command, ComputerPlayer, DropCard, type View } from 'hanabi-oop';

export class MyPlayer extends ComputerPlayer {
  protected override decide(_view: View): Command {
    return new DropCard(0);
  }
}
