import type { Card } from './card';
import type { Mistake } from './result';

/** What came of one move. A mistake is an outcome like any other, not an exception. */
export abstract class Outcome {
  readonly isRisky: boolean = false;
  readonly mistake: Mistake | undefined = undefined;

  abstract toString(): string;
}

export class SafePlay extends Outcome {
  constructor(private readonly card: Card) {
    super();
  }

  override toString(): string {
    return `${this.card} is played. It was safe: every card it might have been fits.`;
  }
}

export class RiskyPlay extends Outcome {
  override readonly isRisky = true;

  constructor(
    private readonly card: Card,
    private readonly misfit: Card,
  ) {
    super();
  }

  override toString(): string {
    const doubt = `it might have been ${this.misfit}, which does not fit`;
    return `${this.card} is played. It was risky: ${doubt}.`;
  }
}

export class FailedPlay extends Outcome {
  override readonly mistake = 'a play failed';

  constructor(private readonly card: Card) {
    super();
  }

  override toString(): string {
    return `${this.card} does not fit the table and is discarded.`;
  }
}

export class Discard extends Outcome {
  constructor(private readonly card: Card) {
    super();
  }

  override toString(): string {
    return `${this.card} is discarded.`;
  }
}

export class RightHint extends Outcome {
  override toString(): string {
    return 'The hint is right.';
  }
}

export class WrongHint extends Outcome {
  override readonly mistake = 'a hint was wrong';

  constructor(private readonly rightPositions: readonly number[]) {
    super();
  }

  override toString(): string {
    return this.rightPositions.length > 0
      ? `The hint is wrong: it should be for cards ${this.rightPositions.join(' ')}.`
      : 'The hint is wrong: the partner holds no such card.';
  }
}
