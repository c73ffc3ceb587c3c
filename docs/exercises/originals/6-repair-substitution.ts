import { type Command, DropCard, type Outcome, ScriptedPlayer } from 'hanabi-oop';

/** Means well: a wrong hint would end the game, so it drops a card instead. */
export class KindPlayer extends ScriptedPlayer {
  readonly warnings: string[] = [];

  override move(cmd: Command): Outcome {
    const fault = cmd.faultIn(this.query());
    if (fault) return super.move(new DropCard(0));
    return super.move(cmd);
  }
}
