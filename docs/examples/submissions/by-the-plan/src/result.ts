/** How a game stands. */
export class Result {
  constructor(
    readonly turn: number,
    readonly cards: number,
    readonly riskyPlays: number,
  ) {}

  toString(): string {
    return `Turn: ${this.turn}, cards: ${this.cards}, with risk: ${this.riskyPlays}`;
  }
}
