import type { Program, Run } from './verdict';

const SILENT_TIMEOUTS = 3;
const CHARACTERS_PER_SECOND = 600_000;

export const NOT_RUN = 'not run';

/** The same program, but one that keeps hanging no longer costs its whole time limit on each run. */
export function withPatience(program: Program): Program {
  let silentTimeouts = 0;
  let hasEverEnded = false;
  let startUp: number | undefined;

  /** A program that prints and never ends is run just long enough to see what it prints. */
  function shortLimit(input: string): number | undefined {
    if (hasEverEnded || startUp === undefined) return undefined;
    return Number((0.1 + startUp + input.length / CHARACTERS_PER_SECOND).toFixed(2));
  }

  return async (input): Promise<Run> => {
    if (silentTimeouts >= SILENT_TIMEOUTS) {
      return { stdout: '', stderr: '', trouble: { verdict: 'timeout', detail: NOT_RUN } };
    }
    const run = await program(input, shortLimit(input));
    const hangs = run.trouble?.verdict === 'timeout';
    hasEverEnded ||= !hangs;
    silentTimeouts = hangs && run.stdout === '' ? silentTimeouts + 1 : 0;
    startUp ??= run.secondsToFirstOutput;
    return run;
  };
}
