import type { Board } from './board';
import type { Card } from './card';
import type { Hint } from './hint';

/** One move, as an object. */
export abstract class Command {
  abstract execute(board: Board, seat: number): void;
}

export class PlayCard extends Command {
  constructor(readonly position: number) {
    super();
  }

  override execute(board: Board, seat: number): void {
    board.play(seat, this.position);
  }
}

export class DropCard extends Command {
  constructor(readonly position: number) {
    super();
  }

  override execute(board: Board, seat: number): void {
    board.drop(seat, this.position);
  }
}

/** All that hints share. A subclass only says which cards match. */
export abstract class Tell extends Command implements Hint {
  constructor(protected readonly positions: number[]) {
    super();
  }

  abstract matches(card: Card): boolean;

  pointsAt(position: number): boolean {
    return this.positions.includes(position);
  }

  override execute(board: Board, seat: number): void {
    board.tell(seat, this);
  }
}

export class TellColor extends Tell {
  constructor(
    readonly color: string,
    positions: number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return card.color === this.color;
  }
}

export class TellRank extends Tell {
  constructor(
    readonly rank: number,
    positions: number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return card.rank === this.rank;
  }
}
