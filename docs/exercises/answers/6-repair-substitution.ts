import { type Command, type Outcome, ScriptedPlayer } from 'hanabi-oop';

/** Keeps a warning about each wrong hint, and still gives the hint. */
export class KindPlayer extends ScriptedPlayer {
  readonly warnings: string[] = [];

  override move(cmd: Command): Outcome {
    const fault = cmd.faultIn(this.query());
    if (fault) this.warnings.push(fault);
    return super.move(cmd);
  }
}
