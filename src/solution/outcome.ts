import type { Card } from './card';

export type Mistake = 'a play failed' | 'a hint was wrong';
export type Ending = Mistake | 'all 25 cards are on the table' | 'the last card was drawn';

/** The result of a game so far. `ending` is undefined until the game is over. */
export class Result {
  constructor(
    readonly turn: number,
    readonly cards: number,
    readonly riskyPlays: number,
    readonly ending: Ending | undefined,
  ) {}

  toString(): string {
    return `Turn: ${this.turn}, cards: ${this.cards}, with risk: ${this.riskyPlays}`;
  }
}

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

export function playedCard(card: Card, misfit: Card | undefined): Outcome {
  let how = 'safe: every card it might have been fits';
  if (misfit !== undefined) how = `risky: it might have been ${misfit}, which does not fit`;
  return new MoveOutcome(`${card} is played. It was ${how}.`, misfit !== undefined);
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
