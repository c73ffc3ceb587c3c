import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import { Command } from './command';

export class PlayCard extends Command {
  constructor(readonly position: number) {
    super();
  }

  override execute(board: Board, seat: Seat): Outcome {
    return board.play(seat, this.position);
  }

  override toString(): string {
    return `Play card ${this.position}`;
  }
}
