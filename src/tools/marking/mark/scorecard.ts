import { cureFor, type Slip } from '../../assignment/check/diagnosis';
import { errorIn } from '../../assignment/check/stderr';
import {
  type Example,
  hasPassed,
  judge,
  type Judgement,
  type Program,
} from '../../assignment/check/verdict';
import type { Evidence } from './evidence';
import { type Exam, scoreOf } from './exam';
import type { LabelledFailure, PartResult } from './part';

const MISSING_FILE = /ENOENT|FileNotFound|NoSuchFile/;

/** What the machine has found out about one submission's results. */
export type Scorecard = (Scored | Unscored) & { readonly evidence?: Evidence };

export interface Scored {
  readonly status: 'marked';
  /** The file or command that was run. */
  readonly program: string;
  readonly score: number;
  readonly results: readonly PartResult[];
  readonly slips: readonly Slip[];
  /** The score without the slips, if there is any output to tell it from. */
  readonly wouldScore: number | undefined;
  readonly failure: LabelledFailure | undefined;
  /** What else the lecturer and the student should know. It changes no score. */
  readonly remarks: readonly string[];
}

export interface Unscored {
  readonly status: 'not marked';
  readonly reason: string;
  readonly remarks: readonly string[];
}

export function unscored(reason: string): Unscored {
  return { status: 'not marked', reason, remarks: [] };
}

export async function scorecardOf(label: string, program: Program, exam: Exam): Promise<Scorecard> {
  const answers = new Map<string, Judgement>();
  async function ask(example: Example): Promise<Judgement> {
    const answer = answers.get(example.input) ?? (await judge(program, example));
    answers.set(example.input, answer);
    return answer;
  }
  const results = await exam.sit(ask);
  const runs = [...answers.values()];
  // A program that looks for its input in a file did start, and has a slip of form.
  const neverStarts = runs.every(
    ({ verdict, actual, stderr }) =>
      verdict === 'crash' && actual.length === 0 && !MISSING_FILE.test(stderr),
  );
  if (neverStarts && runs[0]) return unscored(`${label} could not be started: ${errorIn(runs[0])}`);

  // The promised score comes from a second sitting, in which the slips are mended.
  const { slips, mend } = cureFor(runs);
  const hasOutlook = slips.length > 0 && !slips.includes('no output');
  const mended = hasOutlook
    ? await exam.sit(async (example) => mend(await ask(example)))
    : undefined;
  return {
    status: 'marked',
    program: label,
    score: scoreOf(results),
    results,
    slips,
    wouldScore: mended && scoreOf(mended),
    failure: await firstFailure(program, results),
    remarks: [],
  };
}

/** A named case or, if they all pass, a short game. */
async function firstFailure(
  program: Program,
  results: readonly PartResult[],
): Promise<LabelledFailure | undefined> {
  for (const { part, runs } of results) {
    const [first, ...others] = runs.filter((run) => !hasPassed(run));
    if (first) return part.exhibit([first, ...others], program);
  }
  return undefined;
}
