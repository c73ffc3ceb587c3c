export type Mistake = 'a play failed' | 'a hint was wrong';
export type Ending = Mistake | 'all 25 cards are on the table' | 'the last card was drawn';

/** How a game stands. It has an ending once one of these four has happened. */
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
