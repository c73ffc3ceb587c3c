import { Card, type Rank } from '../../solution/card';
import { Random } from './random';

const COPIES: Readonly<Record<Rank, number>> = { 1: 3, 2: 2, 3: 2, 4: 2, 5: 1 };

export const STANDARD_DECK: readonly Card[] = Card.ALL.flatMap((card) =>
  Array.from({ length: COPIES[card.rank] }, () => card),
);

/**
 * Shuffles of the standard 50-card deck. The same seed always gives the same decks. A plain
 * generator would be used up by its first loop; each loop over this one gets all the decks that
 * `next()` has not taken.
 */
export function shuffledDecks(count: number, seed: number): Generator<Card[]> {
  if (!(count >= 0)) throw new TypeError(`Expected a number of decks, found ${count}.`);
  let taken = 0;
  function* takenOneByOne(): Generator<Card[]> {
    for (const deck of shuffles(0, count, seed)) {
      taken++;
      yield deck;
    }
  }
  return Object.assign(takenOneByOne(), { [Symbol.iterator]: () => shuffles(taken, count, seed) });
}

function* shuffles(from: number, to: number, seed: number): Generator<Card[]> {
  const random = new Random(seed);
  for (let dealt = 0; dealt < to; dealt++) {
    const deck = random.shuffled(STANDARD_DECK);
    if (dealt >= from) yield deck;
  }
}
