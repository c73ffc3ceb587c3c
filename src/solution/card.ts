export type Color = 'Red' | 'Green' | 'Blue' | 'White' | 'Yellow';
export type Rank = 1 | 2 | 3 | 4 | 5;

export const COLORS: readonly Color[] = ['Red', 'Green', 'Blue', 'White', 'Yellow'];
export const RANKS: readonly Rank[] = [1, 2, 3, 4, 5];

/** There is one object for each card, so `===` compares them. Every game shares these objects. */
export class Card {
  static readonly ALL: readonly Card[] = COLORS.flatMap((color) =>
    RANKS.map((rank) => new Card(color, rank)),
  );

  private constructor(
    readonly color: Color,
    readonly rank: Rank,
  ) {
    Object.freeze(this);
  }

  toString(): string {
    return `${this.color.charAt(0)}${this.rank}`;
  }
}
