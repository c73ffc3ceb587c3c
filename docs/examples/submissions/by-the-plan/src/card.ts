export const COLORS = ['R', 'G', 'B', 'W', 'Y'];
export const RANKS = [1, 2, 3, 4, 5];

/** One card, such as the red 1. A color is stored as its first letter. */
export class Card {
  constructor(
    readonly color: string,
    readonly rank: number,
  ) {}
}
