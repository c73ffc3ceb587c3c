import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import type { Command } from '../commands/command';
import type { Print } from './narration';
import { ScriptedPlayer } from './scripted-player';

/** Echoes the command, and then makes the same move as its superclass. */
export class TracingPlayer extends ScriptedPlayer {
  readonly #print: Print;

  constructor(name: string, board: Board, seat: Seat, print: Print) {
    super(name, board, seat);
    this.#print = print;
  }

  override move(cmd: Command): Outcome {
    this.#print(`> ${cmd}`);
    return super.move(cmd);
  }
}
