export const COLORS = ['Red', 'Green', 'Blue', 'White', 'Yellow'] as const;
export const RANKS = [1, 2, 3, 4, 5] as const;

export type Color = (typeof COLORS)[number];
export type Rank = (typeof RANKS)[number];

export function initialOf(color: Color): string {
  return color.charAt(0);
}

/** There is one object for each card, so `===` compares them. Every game shares these objects. */
export class Card {
  static readonly ALL: readonly Card[] = COLORS.flatMap((color) =>
    RANKS.map((rank) => new Card(color, rank)),
  );

  /** Private: only this class may say `new Card`, so there are no cards but those in ALL. */
  private constructor(
    readonly color: Color,
    readonly rank: Rank,
  ) {
    Object.freeze(this);
  }

  toString(): string {
    return `${initialOf(this.color)}${this.rank}`;
  }
}
