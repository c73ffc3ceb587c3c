export const COLORS = ['Red', 'Green', 'Blue', 'White', 'Yellow'] as const;
export const RANKS = [1, 2, 3, 4, 5] as const;

export type Color = (typeof COLORS)[number];
export type Rank = (typeof RANKS)[number];

/** There is one object for each of the 25 cards, so `===` compares them. */
export class Card {
  static readonly ALL: readonly Card[] = Object.freeze(
    COLORS.flatMap((color) => RANKS.map((rank) => new Card(color, rank))),
  );

  private constructor(
    readonly color: Color,
    readonly rank: Rank,
  ) {
    // `readonly` binds only the compiler, and the board hands these very objects to the players.
    Object.freeze(this);
  }

  toString(): string {
    return `${this.color.charAt(0)}${this.rank}`;
  }
}
