import type { Board, Seat } from './board';
import type { Command } from './commands';
import type { Outcome } from './outcome';
import { describeView, type View } from './view';

export type Print = (text: string) => void;

/** The Gambler: one of two players at a shared board. */
export abstract class Player {
  constructor(
    readonly name: string,
    protected readonly board: Board,
    protected readonly seat: Seat,
  ) {}

  /** The state that a move starts from, as this player sees it. */
  query(): View {
    return this.board.viewFrom(this.seat);
  }

  /** Carries out the command, exactly once, and returns what happened. */
  abstract move(cmd: Command): Outcome;
}

/** Carries out a parsed command exactly as written. */
export class ScriptedPlayer extends Player {
  override move(cmd: Command): Outcome {
    return cmd.execute(this.board, this.seat);
  }
}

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
