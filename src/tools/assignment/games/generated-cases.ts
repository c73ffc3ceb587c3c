import { Random } from '../../players/random';
import type { Script } from '../../replay/script';
import { type Case, generatedName } from '../check/cases';
import type { Example } from '../check/verdict';
import { Assignment, exampleOf } from './assignment';

const GAMES_PER_INPUT = 500;

export interface Generation {
  readonly games: number;
  readonly seed: number;
  readonly isLevelOne: boolean;
}

/** All the generated games count as one case. Each input is made only when it is needed. */
export function generatedCase(generation: Generation, assignment = new Assignment()): Case {
  function* examples(): Generator<Example> {
    for (const batch of generatedBatches(generation, assignment))
      yield exampleOf(batch, assignment.rules);
  }
  return {
    level: 'generated',
    name: generatedName(generation),
    examples: examples(),
  };
}

export function* generatedBatches(
  { games, seed, isLevelOne }: Generation,
  assignment = new Assignment(),
): Generator<Script[]> {
  const random = new Random(seed);
  for (let left = games; left > 0; left -= GAMES_PER_INPUT) {
    yield Array.from({ length: Math.min(left, GAMES_PER_INPUT) }, () =>
      assignment.generate(random, isLevelOne),
    );
  }
}
