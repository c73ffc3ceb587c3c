import { Random } from '../decks/random';
import { replay } from '../replay/replay-text';
import { generateGame } from './generate';
import { type NamedCase, namedCases } from './named-cases';
import { inputOf, type Script } from './script';
import { Shrinker } from './shrink';
import { judge, type Judgement, type Program } from './verdict';

const GAMES_PER_INPUT = 500;
const SHRINK_SECONDS = 45;

export interface CheckedCase extends Judgement {
  readonly level: NamedCase['level'] | 'generated';
  readonly name: string;
}

/** Judges a program on the named cases, and then on generated games, which count as one case. */
export async function* check(
  program: Program,
  games: number,
  seed: number,
): AsyncGenerator<CheckedCase> {
  let allPassed = true;
  for (const { level, name, input, output } of namedCases()) {
    const judgement = await judge(program, input, output);
    allPassed &&= judgement.verdict === 'passed';
    yield { level, name, ...judgement };
  }
  if (games === 0) return;
  // Only the first failure is shown, so a later one is not worth shrinking.
  const judgement = await judgeGenerated(program, games, seed, allPassed ? SHRINK_SECONDS : 0);
  yield { level: 'generated', name: `${games} games from seed ${seed}`, ...judgement };
}

export async function judgeGenerated(
  program: Program,
  games: number,
  seed: number,
  shrinkSeconds: number,
): Promise<Judgement> {
  const random = new Random(seed);
  for (let left = games; ; left -= GAMES_PER_INPUT) {
    const scripts = Array.from({ length: Math.min(left, GAMES_PER_INPUT) }, () =>
      generateGame(random),
    );
    const judgement = await judgeScripts(program, scripts);
    if (judgement.verdict !== 'passed')
      return smallestFailure(program, scripts, judgement, shrinkSeconds);
    if (left <= GAMES_PER_INPUT) return judgement;
  }
}

async function smallestFailure(
  program: Program,
  scripts: readonly Script[],
  failure: Judgement,
  seconds: number,
): Promise<Judgement> {
  if (seconds === 0) return failure;
  let smallest = failure;
  const shrinker = new Shrinker(async (candidate) => {
    const judgement = await judgeScripts(program, candidate);
    if (judgement.verdict !== failure.verdict) return false;
    if (judgement.input.length < smallest.input.length) smallest = judgement;
    return true;
  }, seconds);
  await shrinker.shrink(scripts);
  const note = shrinker.isOutOfTime ? ' (shrinking ran out of time)' : '';
  return { ...smallest, detail: smallest.detail + note };
}

/** Removing a move changes whose turn it is, so the reference judges every input afresh. */
function judgeScripts(program: Program, scripts: readonly Script[]): Promise<Judgement> {
  const input = inputOf(scripts);
  return judge(program, input, replay(input).results.join('\n'));
}
