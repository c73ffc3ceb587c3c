import type { Case } from './cases';
import { diagnose } from './diagnosis';
import { hasPassed, judge, type Judgement, type Program } from './verdict';

/** A case with its first failure or, if it passed, its last run. */
export interface CheckedCase extends Judgement, Pick<Case, 'level' | 'name'> {
  readonly runs: readonly Judgement[];
}

export async function* check(program: Program, cases: Iterable<Case>): AsyncGenerator<CheckedCase> {
  for (const { level, name, questions } of cases) {
    const failures: Judgement[] = [];
    let last: Judgement | undefined;
    for (const question of questions) {
      last = await judge(program, question);
      if (hasPassed(last)) continue;
      failures.push(last);
      // After a mere slip of form it goes on, to learn whether the case would pass without it.
      if (!diagnose([{ runs: [last] }])?.wouldPass) break;
    }
    const shown = failures[0] ?? last;
    if (shown) yield { level, name, ...shown, runs: failures.length > 0 ? failures : [shown] };
  }
}
