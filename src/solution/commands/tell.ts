import type { Board, Seat } from '../board/board';
import type { Card, Color, Rank } from '../board/card';
import { checkHint, type Hint } from '../board/hint';
import type { Outcome } from '../board/outcome';
import { partnerCards, type View } from '../board/view';
import { Command } from './command';

/** All that hints share. A subclass only names its subject and says which cards match. */
export abstract class Tell extends Command implements Hint {
  readonly positions: ReadonlySet<number>;

  constructor(positions: readonly number[]) {
    super();
    this.positions = new Set(positions);
  }

  abstract matches(card: Card): boolean;

  protected abstract subject(): string;

  override execute(board: Board, seat: Seat): Outcome {
    return board.tell(seat, this);
  }

  override faultIn(view: View): string | undefined {
    const outcome = checkHint(this, partnerCards(view));
    return outcome.mistake === undefined ? undefined : outcome.toString();
  }

  override toString(): string {
    const ascending = Array.from(this.positions).sort((a, b) => a - b);
    return `Tell ${this.subject()} for cards ${ascending.join(' ')}`.trimEnd();
  }
}

export class TellColor extends Tell {
  constructor(
    readonly color: Color,
    positions: readonly number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return card.color === this.color;
  }

  protected override subject(): string {
    return `color ${this.color}`;
  }
}

export class TellRank extends Tell {
  constructor(
    readonly rank: Rank,
    positions: readonly number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return card.rank === this.rank;
  }

  protected override subject(): string {
    return `rank ${this.rank}`;
  }
}
