import { type Example, hasPassed, judge, type Judgement, type Program, together } from './verdict';

/** A program has failed on many games in one run. This looks for the shortest of them that it fails. */
export async function shortestFailure(
  program: Program,
  games: readonly Example[],
  failure: Judgement,
): Promise<Judgement> {
  const sorted = games.toSorted((a, b) => a.input.length - b.input.length);
  let shortest = failure;
  async function fails(from: number, to: number): Promise<boolean> {
    const run = await judge(program, together(sorted.slice(from, to)));
    if (!hasPassed(run) && run.input.length < shortest.input.length) shortest = run;
    return !hasPassed(run);
  }

  // The first `right` games are answered rightly, and the first `wrong` are not.
  let [right, wrong] = [0, sorted.length];
  while (wrong - right > 1) {
    const middle = Math.floor((right + wrong) / 2);
    if (await fails(0, middle)) wrong = middle;
    else right = middle;
  }
  // The fault may show only after other games.
  let count = 1;
  while (count < wrong && !(await fails(wrong - count, wrong))) count *= 2;
  return shortest;
}
