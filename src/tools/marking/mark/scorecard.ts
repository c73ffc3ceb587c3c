import { cureFor, hidesResults, type Slip } from '../../assignment/check/diagnosis';
import { fileTroubleIn, NO_DEV_STDIN } from '../../assignment/check/missing-file';
import { rightResultsIn } from '../../assignment/check/readings';
import { errorIn } from '../../assignment/check/stderr';
import {
  type Example,
  type Judgement,
  judgementOf,
  type Program,
} from '../../assignment/check/verdict';
import type { Ruleset } from '../../replay/ruleset';
import { refusalAmong } from '../launch/confinement/refusal';
import { type Cost, costsIn } from './costs';
import type { Evidence } from './evidence';
import { type Exam, scoreOf } from './exam';
import type { LabelledFailure, PartResult } from './part';

/** What the machine has found out about one submission's results. */
export type Scorecard = (Scored | Unscored) & { readonly evidence?: Evidence };

export interface Scored {
  readonly status: 'marked';
  /** The file or command that was run. */
  readonly program: string;
  readonly rules: Ruleset;
  readonly score: number;
  readonly results: readonly PartResult[];
  readonly slips: readonly Slip[];
  /** The score without the slips, if there is any output to tell it from. */
  readonly wouldScore: number | undefined;
  /** Its faults beside the slips. */
  readonly costs: readonly Cost[];
  /** The named cases that it gets wrong, even without its slips. */
  readonly wrongRules: readonly string[];
  /** Whether the slips cost more than any of those. */
  readonly isSlipWorst: boolean;
  /** An example of the worst fault. */
  readonly failure: LabelledFailure | undefined;
  readonly usedOvertime?: boolean;
  readonly refusal?: string;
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
  let usedOvertime = false;
  async function ask(example: Example): Promise<Judgement> {
    const known = answers.get(example.input);
    if (known) return known;
    const run = await program(example.input);
    usedOvertime ||= run.usedOvertime === true;
    answers.set(example.input, judgementOf(example, run));
    return ask(example);
  }
  const results = await exam.sit(ask);
  const runs = [...answers.values()];
  const [fileTrouble, refusal] = [fileTroubleIn(runs), refusalAmong(runs)];
  if (fileTrouble === NO_DEV_STDIN)
    return unscored(`${label} could not be started: ${fileTrouble}`);
  // It may well work at home, so only the lecturer can give it a 0.
  const neverStarts =
    runs.every(({ verdict }) => verdict === 'crash') && rightResultsIn(runs) === undefined;
  if (neverStarts && runs[0]) {
    const error = runs[0].stderr ? errorIn(runs[0]) : (runs[0].actual[0] ?? errorIn(runs[0]));
    const said = [refusal ?? fileTrouble, error].filter(Boolean).join('; ');
    return unscored(`${label} could not be started: ${said}`);
  }

  // The promised score comes from a second round of runs, in which the slips are mended.
  const { slips, mend } = cureFor(runs);
  const hasOutlook = slips.length > 0 && !hidesResults(slips);
  const mended = hasOutlook
    ? await exam.sit(async (example) => mend(await ask(example)))
    : undefined;
  const [score, wouldScore] = [scoreOf(results), mended && scoreOf(mended)];
  const telling = hidesResults(slips) ? [] : (mended ?? results);
  const costs = costsIn(telling);
  const isSlipWorst = slips.length > 0 && (wouldScore ?? 100) - score >= (costs[0]?.points ?? 0);

  const [worst] = isSlipWorst ? costsIn(results) : costs;
  const chosen = worst?.part.choose(worst.failures);
  // With a slip every input fails, so none can be found that is shorter and shows the same fault.
  const shorter =
    chosen && slips.length === 0
      ? await worst?.part.shorten(chosen, worst.part.asJudged(program), exam.rules)
      : undefined;
  const failure = chosen && { ...chosen, ...shorter };
  return {
    status: 'marked',
    program: label,
    rules: exam.rules,
    score,
    results,
    slips,
    wouldScore,
    costs,
    wrongRules: telling.flatMap(({ part, failures }) => part.rulesBrokenBy(failures)),
    isSlipWorst,
    failure,
    usedOvertime,
    refusal,
    remarks: fileTrouble ? [fileTrouble] : [],
  };
}
