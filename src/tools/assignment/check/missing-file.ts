import type { Judgement } from './verdict';

const MISSING_FILE = /ENOENT|FileNotFound|NoSuchFile|No such file|Could not find file/i;

export const NO_DEV_STDIN =
  'it reads /dev/stdin, which Windows does not have; mark it on Linux or macOS';

/** Why a program has no results, if most of its runs say that a file is missing. */
export function fileTroubleIn(runs: readonly Judgement[]): string | undefined {
  const complaints = runs
    .map(({ stderr, actual }) => [stderr, ...actual].join('\n'))
    .filter((said) => MISSING_FILE.test(said));
  const hasRead =
    new Set(runs.map(({ actual }) => actual.join())).size > 1 ||
    runs.some(({ expected, actual }) => expected.some((line) => actual.includes(line)));
  if (complaints.length <= runs.length / 2 || hasRead) return undefined;
  return complaints.some((said) => /dev[\\/]+stdin/.test(said))
    ? NO_DEV_STDIN
    : 'it tries to open a file of its own, but the games come on standard input';
}
