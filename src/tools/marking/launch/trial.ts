import { fileTroubleIn } from '../../assignment/check/missing-file';
import { withPatience } from '../../assignment/check/patience';
import { rightResultsIn } from '../../assignment/check/readings';
import { errorIn } from '../../assignment/check/stderr';
import {
  type Example,
  judge,
  type Judgement,
  type Program,
  type Run,
} from '../../assignment/check/verdict';
import { causeOf } from '../../support/cause';
import type { Candidate } from './candidates';
import { refusalAmong } from './confinement/refusal';
import type { Way } from './ways';
import { type Conditions, Workplace } from './workplace';

/** How a candidate did on a few games. */
export interface Trial {
  readonly candidate: Candidate;
  /** Missing if it could not be built. */
  readonly program?: Program;
  readonly runs: readonly Judgement[];
  /** How many results were right, in whatever form. Missing if it printed no result. */
  readonly right?: number;
  /** Why it could not be built, or why it failed. */
  readonly problem?: string;
}

/** Tries candidates, and keeps their copies until it is closed. */
export class Trials {
  readonly #workplaces: Workplace[] = [];

  constructor(
    readonly examples: readonly Example[],
    readonly conditions: Conditions,
  ) {}

  /** The first way to start a candidate that prints results or, if none does, the first that ran. */
  async of(candidate: Candidate): Promise<Trial> {
    const failed: Trial[] = [];
    for (const way of candidate.ways) {
      const trial = await this.#try(candidate, way);
      if (trial.right !== undefined) return trial;
      // A file that ends in silence, or hangs, would do so however it were started.
      const isSilent = trial.runs.every(
        (run) => run.verdict !== 'crash' && run.actual.length === 0 && !run.stderr,
      );
      if (trial.program && isSilent) return trial;
      failed.push(trial);
    }
    return failed.find(({ program }) => program) ?? failed[0] ?? { candidate, runs: [] };
  }

  close(): void {
    for (const workplace of this.#workplaces) workplace.remove();
  }

  async #try(candidate: Candidate, { files, prepare }: Way): Promise<Trial> {
    const { conditions } = this;
    const workplace = new Workplace();
    this.#workplaces.push(workplace);
    try {
      workplace.lay(files);
      const program = withPatience(
        remembering(workplace.program(await prepare(workplace, conditions), conditions)),
      );
      const runs = await this.#ask(program);
      const failure = runs.find(({ verdict }) => verdict === 'crash' || verdict === 'timeout');
      const reason = refusalAmong(runs) ?? fileTroubleIn(runs);
      const cause = failure && [reason, errorIn(failure)].filter(Boolean).join(': ');
      const problem = cause && `${candidate.label} failed: ${cause}`;
      return { candidate, program, runs, right: rightResultsIn(runs), problem };
    } catch (error) {
      conditions.signal.throwIfAborted();
      return { candidate, runs: [], problem: workplace.withOwnPaths(causeOf(error)) };
    }
  }

  async #ask(program: Program): Promise<Judgement[]> {
    const runs: Judgement[] = [];
    for (const example of this.examples) {
      const isSilent = runs.every(({ actual }) => actual.length === 0);
      if (isSilent && (runs.length === 2 || runs[0]?.verdict === 'timeout')) break;
      runs.push(await judge(program, example));
    }
    return runs;
  }
}

/** The exam begins with an input of the trial. A program that hangs on it need not hang twice. */
function remembering(program: Program): Program {
  let first: { input: string; run: Promise<Run> } | undefined;
  return (input, seconds) => {
    first ??= { input, run: program(input, seconds) };
    return input === first.input ? first.run : program(input, seconds);
  };
}
