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
  readonly isRisky: boolean;
  readonly mistake: Mistake | undefined;

  constructor(
    readonly sentence: string,
    flaw: { isRisky?: boolean; mistake?: Mistake } = {},
  ) {
    this.isRisky = flaw.isRisky === true;
    this.mistake = flaw.mistake;
  }

  toString(): string {
    return this.sentence;
  }
}

export function safePlay(card: Card): Outcome {
  return new MoveOutcome(`${card} is played. It was safe: every card it might have been fits.`);
}

export function riskyPlay(card: Card, misfit: Card): Outcome {
  const doubt = `it might have been ${misfit}, which does not fit`;
  return new MoveOutcome(`${card} is played. It was risky: ${doubt}.`, { isRisky: true });
}

export function failedPlay(card: Card): Outcome {
  const sentence = `${card} does not fit the table and is discarded.`;
  return new MoveOutcome(sentence, { mistake: 'a play failed' });
}

export function droppedCard(card: Card): Outcome {
  return new MoveOutcome(`${card} is discarded.`);
}

export function rightHint(): Outcome {
  return new MoveOutcome('The hint is right.');
}

export function wrongHint(rightPositions: readonly number[]): Outcome {
  const reason =
    rightPositions.length > 0
      ? `it should be for cards ${rightPositions.join(' ')}`
      : 'the partner holds no such card';
  return new MoveOutcome(`The hint is wrong: ${reason}.`, { mistake: 'a hint was wrong' });
}
