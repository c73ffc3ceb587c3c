import type { Card } from './card';

/** All that the board needs to know about a hint, of whatever kind. */
export interface Hint {
  pointsAt(position: number): boolean;
  matches(card: Card): boolean;
}
