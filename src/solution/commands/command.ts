import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import type { View } from '../board/view';

/** One move, as an object that can be parsed, chosen, passed around and carried out. */
export abstract class Command {
  abstract execute(board: Board, seat: Seat): Outcome;

  /** The command's line in a game file, in its canonical spelling. */
  abstract toString(): string;

  /** What the mover can see is wrong with this move before making it, if anything. */
  faultIn(_view: View): string | undefined {
    return undefined;
  }
}
