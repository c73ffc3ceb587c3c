import { smallestFailure } from '../games/smallest-failure';
import { MAX_LINES } from '../run/account';
import { cureFor, type Slip } from '../run/diagnosis';
import { shortestFailure } from '../run/shortest-failure';
import { exceptionIn, tellingLinesOf } from '../run/stderr';
import {
  hasPassed,
  judge,
  type Judgement,
  linesOf,
  type Program,
  type Question,
} from '../run/verdict';
import type { Evidence } from './evidence';
import { type Exam, type PartResult, scoreOf, sit } from './exam';

const MISSING_FILE = /ENOENT|FileNotFound|NoSuchFile/;
const SHRINK_SECONDS = 4;

export type Mark = (Marked | NotMarked) & { readonly evidence?: Evidence };

export interface Marked {
  readonly status: 'marked';
  /** The file or command that was run. */
  readonly program: string;
  readonly score: number;
  readonly results: readonly PartResult[];
  readonly slips: readonly Slip[];
  /** The score without the slips, if there is any output to tell it from. */
  readonly wouldScore: number | undefined;
  readonly failure: (Judgement & { readonly label: string }) | undefined;
  /** What else the lecturer and the student should know. It changes no score. */
  readonly remarks: readonly string[];
}

export interface NotMarked {
  readonly status: 'not marked';
  readonly reason: string;
  readonly remarks: readonly string[];
}

export function notMarked(reason: string): NotMarked {
  return { status: 'not marked', reason, remarks: [] };
}

export async function markOf(label: string, program: Program, exam: Exam): Promise<Mark> {
  const answers = new Map<string, Judgement>();
  async function ask(question: Question): Promise<Judgement> {
    const answer = answers.get(question.input) ?? (await judge(program, question));
    answers.set(question.input, answer);
    return answer;
  }
  const results = await sit(exam, ask);
  const runs = [...answers.values()];
  // A program that looks for its input in a file did start, and has a slip of form.
  const neverStarts = runs.every(
    ({ verdict, actual, stderr }) =>
      verdict === 'crash' && actual.length === 0 && !MISSING_FILE.test(stderr),
  );
  if (neverStarts && runs[0])
    return notMarked(`${label} could not be started: ${errorIn(runs[0])}`);

  // The promised score comes from a second sitting, in which the slips are mended.
  const { slips, mend } = cureFor(runs);
  const hasOutlook = slips.length > 0 && !slips.includes('no output');
  const mended = hasOutlook
    ? await sit(exam, async (question) => mend(await ask(question)))
    : undefined;
  return {
    status: 'marked',
    program: label,
    score: scoreOf(results),
    results,
    slips,
    wouldScore: mended && scoreOf(mended),
    failure: await firstFailure(program, exam, results),
    remarks: [],
  };
}

/** The line of stderr that names the error, and then the rest, which says where it is. */
export function errorIn({ stderr, detail }: Judgement): string {
  const lines = tellingLinesOf(stderr);
  const headline = exceptionIn(lines) ?? lines[0] ?? detail;
  return lines.length > 1 ? [headline, '', ...lines].join('\n') : headline;
}

/** A named case or, if they all pass, a short game. */
async function firstFailure(
  program: Program,
  exam: Exam,
  results: readonly PartResult[],
): Promise<Marked['failure']> {
  const at = results.findIndex(({ runs }) => !runs.every(hasPassed));
  const failures = results[at]?.runs.filter((run) => !hasPassed(run)) ?? [];
  const [paper, first] = [exam[at], failures[0]];
  if (!paper || !first) return undefined;
  const { part, questions } = paper;
  const [least = first] = part.isUnseen
    ? failures.toSorted((a, b) => a.input.length - b.input.length)
    : [];
  const isMany = part.isUnseen && least.expected.length > 1;
  const short = isMany ? await shortestFailure(program, questions, least) : least;
  const isShort = linesOf(short.input).length <= MAX_LINES.input || short.verdict === 'timeout';
  const shown = isShort
    ? short
    : await smallestFailure(program, short, SHRINK_SECONDS, part.name.startsWith('level 1'));
  const name = questions.find(({ input }) => input === first.input)?.name;
  return { ...shown, label: part.isUnseen ? `a game of ${part.name}` : `${part.name}: ${name}` };
}
