import type { Outcome } from '../board/outcome';
import type { Command } from '../commands/command';
import { Player } from './player';

/** Carries out a parsed command exactly as written. */
export class ScriptedPlayer extends Player {
  override move(cmd: Command): Outcome {
    return cmd.execute(this.board, this.seat);
  }
}
