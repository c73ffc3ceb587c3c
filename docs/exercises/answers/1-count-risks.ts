import { type Command, type Outcome, ScriptedPlayer } from 'hanabi-oop';

export class CountingPlayer extends ScriptedPlayer {
  riskyPlays = 0;

  override move(cmd: Command): Outcome {
    const outcome = super.move(cmd);
    if (outcome.isRisky) this.riskyPlays++;
    return outcome;
  }
}
