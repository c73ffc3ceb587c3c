import type { Card } from './card';
import type { Mistake } from './result';

/** What came of one move. A mistake is an outcome like any other, not an exception. */
export interface Outcome {
  readonly isRisky: boolean;
  readonly mistake: Mistake | undefined;
  toString(): string;
}

/** Outcomes differ only in their data, so they need no subclasses. */
function outcome(sentence: string, mistake?: Mistake): Outcome {
  return { isRisky: false, mistake, toString: () => sentence };
}

export function safePlay(card: Card): Outcome {
  return outcome(`${card} is played. It was safe: every card it might have been fits.`);
}

export function riskyPlay(card: Card, misfit: Card): Outcome {
  const doubt = `it might have been ${misfit}, which does not fit`;
  return { ...outcome(`${card} is played. It was risky: ${doubt}.`), isRisky: true };
}

export function failedPlay(card: Card): Outcome {
  return outcome(`${card} does not fit the table and is discarded.`, 'a play failed');
}

export function discard(card: Card): Outcome {
  return outcome(`${card} is discarded.`);
}

export function rightHint(): Outcome {
  return outcome('The hint is right.');
}

export function wrongHint(rightPositions: readonly number[]): Outcome {
  const reason =
    rightPositions.length > 0
      ? `it should be for cards ${rightPositions.join(' ')}`
      : 'the partner holds no such card';
  return outcome(`The hint is wrong: ${reason}.`, 'a hint was wrong');
}
