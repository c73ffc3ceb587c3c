import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import type { View } from '../board/view';
import type { Command } from '../commands/command';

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
