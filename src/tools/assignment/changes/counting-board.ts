import { Board, type Seat } from '../../../solution/board';
import type { Card } from '../../../solution/card';
import type { Hint } from '../../../solution/hint';
import type { Outcome } from '../../../solution/outcome';

/** What is counted, and how. */
export interface Count {
  readonly moves: 'hints' | 'drops';
  readonly way: 'in a row' | 'in all' | 'by one player';
  readonly limit: number;
}

/** A board with one more ending: a count of hints, or of drops, reaches its limit. */
export class CountingBoard extends Board {
  /** For each seat or, if the players count together, for nobody. */
  readonly #counts = new Map<Seat | undefined, number>();

  constructor(
    readonly count: Count,
    cards: readonly Card[],
    first: Seat,
    second: Seat,
  ) {
    super(cards, first, second);
  }

  override get isOver(): boolean {
    return super.isOver || [...this.#counts.values()].includes(this.count.limit);
  }

  override play(seat: Seat, position: number): Outcome {
    const outcome = super.play(seat, position);
    this.#note('plays', seat);
    return outcome;
  }

  override drop(seat: Seat, position: number): Outcome {
    const outcome = super.drop(seat, position);
    this.#note('drops', seat);
    return outcome;
  }

  override tell(seat: Seat, hint: Hint): Outcome {
    const outcome = super.tell(seat, hint);
    this.#note('hints', seat);
    return outcome;
  }

  #note(moves: 'plays' | 'drops' | 'hints', seat: Seat): void {
    const counter = this.count.way === 'by one player' ? seat : undefined;
    if (moves === this.count.moves) this.#counts.set(counter, (this.#counts.get(counter) ?? 0) + 1);
    else if (this.count.way === 'in a row') this.#counts.clear();
  }
}
