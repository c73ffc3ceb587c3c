import { PLAIN_RULES } from '../../replay/ruleset';
import { scriptsIn } from '../../replay/scripts';
import { judge, type Judgement, type Program } from '../check/verdict';
import { exampleOf } from './assignment';
import { Shrinker } from './shrink';

/** The shortest input that can be found, in the time given, on which a program fails that way. */
export async function smallestFailure(
  program: Program,
  failure: Judgement,
  seconds: number,
  isLevelOne = false,
  rules = PLAIN_RULES,
): Promise<Judgement> {
  let smallest = failure;
  const shrinker = new Shrinker(async (scripts) => {
    if (isLevelOne && scripts.some((script) => rules.play(script).result.riskyPlays > 0))
      return false;
    // Removing a move changes whose turn it is, so the reference answers every input afresh.
    const judgement = await judge(program, exampleOf(scripts, rules));
    if (judgement.verdict !== failure.verdict) return false;
    if (judgement.input.length < smallest.input.length) smallest = judgement;
    return true;
  }, seconds);
  await shrinker.shrink(scriptsIn(failure.input, rules));
  const note = shrinker.isOutOfTime ? ' (shrinking ran out of time)' : '';
  return { ...smallest, detail: smallest.detail + note };
}
