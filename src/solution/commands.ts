import type { Board, Seat } from './board';
import type { Card, Color, Rank } from './card';
import { checkHint, type Hint } from './hint';
import type { Outcome } from './outcome';
import type { View } from './view';

/** One move, as an object. */
export abstract class Command {
  abstract execute(board: Board, seat: Seat): Outcome;

  /** The command's line in the input. */
  abstract toString(): string;

  // The rest of this class is for players that choose their own moves. A replay does not use it.
  /** Says why the move would be wrong, if the player can see that before making it. */
  faultIn(_view: View): string | undefined {
    return undefined;
  }
}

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

export class DropCard extends Command {
  constructor(readonly position: number) {
    super();
  }

  override execute(board: Board, seat: Seat): Outcome {
    return board.drop(seat, this.position);
  }

  override toString(): string {
    return `Drop card ${this.position}`;
  }
}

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

  override toString(): string {
    const ascending = Array.from(this.positions).sort((a, b) => a - b);
    return `Tell ${this.subject()} for cards ${ascending.join(' ')}`.trim();
  }

  // The rest of this class is for players that choose their own moves. A replay does not use it.
  override faultIn(view: View): string | undefined {
    const outcome = checkHint(this, view.partnerHand);
    return outcome.mistake === undefined ? undefined : outcome.toString();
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
