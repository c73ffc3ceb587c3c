import type { Board } from './board';
import type { Command } from './commands';

/** The Gambler: one of two players at a shared board. */
export abstract class Player {
  constructor(
    protected readonly board: Board,
    protected readonly seat: number,
  ) {}

  abstract move(cmd: Command): void;
}

/** Carries out a command from the input. */
export class ScriptedPlayer extends Player {
  override move(cmd: Command): void {
    cmd.execute(this.board, this.seat);
  }
}
