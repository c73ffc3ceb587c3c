import type { Case } from './cases';
import { diagnose } from './diagnosis';
import { withPatience } from './patience';
import { hasPassed, judge, type Judgement, type Program } from './verdict';

/** A case with its first failure or, if it passed, its last run. */
export interface CheckedCase extends Judgement, Pick<Case, 'level' | 'name'> {
  readonly runs: readonly Judgement[];
}

/** Checks the cases in order. `report` hears of each as soon as it is done. */
export async function check(
  program: Program,
  cases: readonly Case[],
  report?: (one: CheckedCase) => void,
): Promise<CheckedCase[]> {
  const checked: CheckedCase[] = [];
  const patient = withPatience(program);
  for (const { level, name, examples } of cases) {
    const runs = await runsOn(patient, examples);
    const [shown] = runs;
    if (!shown) continue;
    const one = { level, name, ...shown, runs };
    checked.push(one);
    report?.(one);
  }
  return checked;
}

/** The runs that failed or, if none did, the last one. */
async function runsOn(program: Program, examples: Case['examples']): Promise<Judgement[]> {
  const failures: Judgement[] = [];
  let last: Judgement | undefined;
  for (const example of examples) {
    last = await judge(program, example);
    if (hasPassed(last)) continue;
    failures.push(last);
    // After a mere slip of form it goes on, to learn whether the case would pass without it.
    if (!diagnose([{ runs: [last] }])?.wouldPass) break;
  }
  return last && failures.length === 0 ? [last] : failures;
}
