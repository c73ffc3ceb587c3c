import type { Card } from './card';
import type { Mistake } from './result';

/** What happened in one move. A mistake is an outcome like any other, not an exception. */
export interface Outcome {
  readonly isRisky: boolean;
  readonly mistake: Mistake | undefined;
  toString(): string;
}

/** The outcomes below differ only in their data, so one class serves them all. */
class MoveOutcome implements Outcome {
  constructor(
    readonly sentence: string,
    readonly isRisky: boolean = false,
    readonly mistake: Mistake | undefined = undefined,
  ) {}

  toString(): string {
    return this.sentence;
  }
}

export function safePlay(card: Card): Outcome {
  return new MoveOutcome(`${card} is played. It was safe: every card it might have been fits.`);
}

export function riskyPlay(card: Card, misfit: Card): Outcome {
  const doubt = `it might have been ${misfit}, which does not fit`;
  return new MoveOutcome(`${card} is played. It was risky: ${doubt}.`, true);
}

export function failedPlay(card: Card): Outcome {
  const sentence = `${card} does not fit the table and is discarded.`;
  return new MoveOutcome(sentence, false, 'a play failed');
}

export function droppedCard(card: Card): Outcome {
  return new MoveOutcome(`${card} is discarded.`);
}

export function rightHint(): Outcome {
  return new MoveOutcome('The hint is right.');
}

export function wrongHint(rightPositions: readonly number[]): Outcome {
  let reason = 'the partner holds no such card';
  if (rightPositions.length > 0) reason = `it should be for cards ${rightPositions.join(' ')}`;
  return new MoveOutcome(`The hint is wrong: ${reason}.`, false, 'a hint was wrong');
}
