import type { Program, Run } from './verdict';

const FULL_TIMEOUTS = 3;
const CHARACTERS_PER_SECOND = 600_000;

export const NOT_RUN = 'not run';

/** The same program, but one that keeps hanging no longer costs its whole time limit on each run. */
export function withPatience(program: Program): Program {
  let [timeouts, timeoutsInARow] = [0, 0];
  let hasEverEnded = false;
  let hasEverPrinted = false;
  let slowestStart = 0;

  /** Just long enough to see what it prints. One that has been seen to end gets time to spare. */
  function shortLimit(input: string): number | undefined {
    if (!hasEverPrinted || (hasEverEnded && timeouts < FULL_TIMEOUTS)) return undefined;
    const needed = 0.1 + slowestStart + input.length / CHARACTERS_PER_SECOND;
    return Number(((hasEverEnded ? 3 : 1) * needed).toFixed(2));
  }

  return async (input): Promise<Run> => {
    if (timeoutsInARow >= FULL_TIMEOUTS && !hasEverPrinted) {
      return { stdout: '', stderr: '', trouble: { verdict: 'timeout', detail: NOT_RUN } };
    }
    const run = await program(input, shortLimit(input));
    const hangs = run.trouble?.verdict === 'timeout';
    timeouts += hangs ? 1 : 0;
    timeoutsInARow = hangs ? timeoutsInARow + 1 : 0;
    hasEverEnded ||= !hangs;
    hasEverPrinted ||= run.stdout !== '';
    slowestStart = Math.max(slowestStart, run.secondsToFirstOutput ?? 0);
    return run;
  };
}
