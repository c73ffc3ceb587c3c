import { Card, type Rank } from '../../solution/board/card';
import { Random } from './random';

const COPIES: Readonly<Record<Rank, number>> = { 1: 3, 2: 2, 3: 2, 4: 2, 5: 1 };

export const STANDARD_DECK: readonly Card[] = Card.ALL.flatMap((card) =>
  Array.from({ length: COPIES[card.rank] }, () => card),
);

/** Shuffles of the standard 50-card deck. The same seed always gives the same decks. */
export function* shuffledDecks(count: number, seed: number): Generator<Card[]> {
  const random = new Random(seed);
  for (let dealt = 0; dealt < count; dealt++) yield random.shuffled(STANDARD_DECK);
}
