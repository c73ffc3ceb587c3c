import type { CheckedCase } from '../run/check';
import { cureFor, type Slip } from '../run/diagnosis';
import { hasPassed, linesOf } from '../run/verdict';
import { type Paper, type PartResult, resultsOf, scoreOf } from './exam';

const MISSING_FILE = /ENOENT|FileNotFound|NoSuchFile/;

export type Mark = Marked | NotMarked;

export interface Marked {
  readonly status: 'marked';
  /** The file or command that was run. */
  readonly program: string;
  readonly score: number;
  readonly results: readonly PartResult[];
  readonly slips: readonly Slip[];
  /** The score without the slips, if there is any output to tell it from. */
  readonly wouldScore: number | undefined;
  readonly failure: CheckedCase | undefined;
}

export interface NotMarked {
  readonly status: 'not marked';
  readonly reason: string;
}

export function markOf(program: string, answers: Paper<CheckedCase>): Mark {
  const runs = answers.flatMap(({ cases }) => cases);
  const failure = runs.find((run) => !hasPassed(run));
  // A program that looks for its input in a file did start, and has a slip of form.
  const neverStarts = runs.every(
    ({ verdict, actual, stderr }) =>
      verdict === 'crash' && actual.length === 0 && !MISSING_FILE.test(stderr),
  );
  if (neverStarts && failure) {
    return { status: 'not marked', reason: `${program} could not be started: ${errorIn(failure)}` };
  }

  const { slips, mend } = cureFor(runs);
  const mended = answers.map(({ part, cases }) => ({ part, cases: cases.map(mend) }));
  const results = resultsOf(answers);
  return {
    status: 'marked',
    program,
    score: scoreOf(results),
    results,
    slips,
    wouldScore:
      slips.length === 0 || slips.includes('no output') ? undefined : scoreOf(resultsOf(mended)),
    failure,
  };
}

/** The line of stderr that names the error, and then the rest, which says where it is. */
function errorIn({ stderr, detail }: CheckedCase): string {
  const lines = linesOf(stderr).filter(
    (line) => line !== '' && !/^\s+at .*node:|^Node\.js v/.test(line),
  );
  const headline =
    lines.findLast((line) => /^\S*(Error|Exception)\b/.test(line)) ?? lines[0] ?? detail;
  return lines.length > 1 ? [headline, '', ...lines.slice(-12)].join('\n') : headline;
}
