import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import type { Command } from '../commands/command';
import { describeView, type Print } from './narration';
import { ScriptedPlayer } from './scripted-player';

/** Makes the same move as its superclass, and explains it before and after. */
export class NarratingPlayer extends ScriptedPlayer {
  readonly #print: Print;

  constructor(name: string, board: Board, seat: Seat, print: Print) {
    super(name, board, seat);
    this.#print = print;
  }

  override move(cmd: Command): Outcome {
    this.#print(`Turn ${this.board.turn + 1}, ${this.name}: ${cmd}`);
    this.#print(describeView(this.query()));
    const outcome = super.move(cmd);
    this.#print(`  ${outcome}\n`);
    return outcome;
  }
}
