import { type Command, type Outcome, Player, ScriptedPlayer } from 'hanabi-oop';

/** Makes no move itself. It holds another player, and forwards each command. */
export class QuietPlayer extends Player {
  readonly #inner = new ScriptedPlayer('the inner player', this.board, this.seat);

  override move(cmd: Command): Outcome {
    return this.#inner.move(cmd);
  }
}
