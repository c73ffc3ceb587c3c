import { type Board, Command, type Outcome, type Seat } from 'hanabi-oop';

export class TellParity extends Command {
  constructor(
    readonly parity: 'odd' | 'even',
    readonly positions: readonly number[],
  ) {
    super();
  }

  override execute(_board: Board, _seat: Seat): Outcome {
    throw new Error('TellParity cannot be carried out yet. Could it inherit execute()?');
  }

  override toString(): string {
    return 'Tell ...';
  }
}
