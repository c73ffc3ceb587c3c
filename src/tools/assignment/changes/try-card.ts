import type { Board, Seat } from '../../../solution/board';
import type { Outcome } from '../../../solution/outcome';
import type { View } from '../../../solution/view';
import { Command } from '../../../solution/commands';
import type { Group } from './group';

export const TRY = 'Try';

/** A new verb. It looks at the partner's card, and then is a play or a drop. */
export class TryCard extends Command {
  constructor(
    readonly group: Group,
    readonly position: number,
  ) {
    super();
  }

  isPlayIn(view: View): boolean {
    return view.partnerHand.some(
      ({ position, card }) => position === this.position && this.group.has(card),
    );
  }

  override execute(board: Board, seat: Seat): Outcome {
    return this.isPlayIn(board.viewFrom(seat))
      ? board.play(seat, this.position)
      : board.drop(seat, this.position);
  }

  override toString(): string {
    return `${TRY} card ${this.position}`;
  }
}
