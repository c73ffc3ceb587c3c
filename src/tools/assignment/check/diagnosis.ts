import { fileTroubleIn } from './missing-file';
import { NOT_RUN } from './patience';
import { type Reading, readingsFor } from './readings';
import { firstDifference, FLOOD, hasPassed, type Judgement, linesOf } from './verdict';

const ADVICE = {
  'other lines':
    'Your program prints other text beside its results, such as a prompt or debug lines.\nPrint only the results, in plain text. Send all else to stderr.',
  'other form':
    'Your program prints its numbers in another form. Print each result exactly like this:\nTurn: 6, cards: 2, with risk: 1',
  'printed twice': 'Your program prints each result twice. Print it once, when its game ends.',
  'crash at the end':
    'Your program prints its results, and then fails when the input ends.\nStop reading at the end of the input, and exit with status 0.',
  'loop at the end':
    'Your program prints its results, and then does not stop when the input ends.\nLeave the reading loop at the end of the input, and wait for no key.',
  'flood at the end':
    'Your program prints its results, and then goes on printing when the input ends.\nLeave the reading loop at the end of the input.',
  'opens a file':
    'Your program tries to open a file of its own, which is not there.\nIt must read the games from standard input, and open no file.',
  'no output':
    'Your program prints nothing at all. If it crashes, read its error message first.\nIf it hangs, see that it stops when the input ends.\nIf you have only just begun, go on. It must read standard input, and print to standard output.',
};

export type Slip = keyof typeof ADVICE;

/** A fault in how a program reads or prints, which may hide that it has the rules right. */
export interface Diagnosis {
  readonly slips: readonly Slip[];
  readonly advice: string;
  /** How many cases would pass without the slips. Null if there is no output to tell from. */
  readonly wouldPass: number | null;
  readonly total: number;
}

/** The slips of a program, and how its runs would have gone without them. */
export interface Cure {
  readonly slips: readonly Slip[];
  readonly mend: (run: Judgement) => Judgement;
}

export function diagnose(cases: readonly { runs: readonly Judgement[] }[]): Diagnosis | null {
  const { slips, mend } = cureFor(cases.flatMap(({ runs }) => runs));
  if (slips.length === 0) return null;
  const cured = cases.filter(({ runs }) => runs.map(mend).every(hasPassed));
  return {
    slips,
    advice: adviceFor(slips),
    wouldPass: hidesResults(slips) ? null : cured.length,
    total: cases.length,
  };
}

/** After such a slip there is no output from which to tell how the program would do without it. */
export function hidesResults(slips: readonly Slip[]): boolean {
  return slips.includes('no output') || slips.includes('opens a file');
}

export function adviceFor(slips: readonly Slip[]): string {
  return slips.map((slip) => ADVICE[slip]).join('\n');
}

export function cureFor(allRuns: readonly Judgement[]): Cure {
  const none: Cure = { slips: [], mend: (run) => run };
  const runs = allRuns.filter(({ detail }) => detail !== NOT_RUN);
  if (runs.every(hasPassed)) return none;
  if (runs.every(({ actual }) => actual.length === 0)) {
    const hadToPrint = runs.some(({ expected }) => expected.length > 0);
    return hadToPrint ? { ...none, slips: ['no output'] } : none;
  }
  if (fileTroubleIn(runs)) return { ...none, slips: ['opens a file'] };

  // Trouble in only a few runs comes from a fault in the rules, not from the end of the input.
  const troubles = runs.map(troubleAtEndOf);
  const ending = troubles.find(
    (slip) => troubles.filter((other) => other === slip).length > runs.length / 2,
  );
  const cures = [none];
  for (const reading of readingsFor(runs)) {
    // The slip was seen only if a run had read all its input, and printed all its results, first.
    const cure = cureBy(reading, ending);
    const isSeen = runs.some(
      (run) => troubleAtEndOf(run) && needsLastLine(run) && hasPassed(cure.mend(run)),
    );
    cures.push(isSeen ? cure : cureBy(reading, undefined));
  }
  // A run that should print nothing proves nothing. On a tie, the stricter reading wins.
  const telling = runs.filter(({ expected }) => expected.length > 0);
  const scores = cures.map(({ mend }) => telling.map(mend).filter(hasPassed).length);
  return cures[scores.indexOf(Math.max(...scores))] ?? none;
}

/** Whether the last result is about the last line: its turn is the number of lines after the last Start. */
function needsLastLine({ input, expected }: Judgement): boolean {
  const moves = linesOf(input.slice(input.lastIndexOf('Start'))).length - 1;
  return expected.at(-1)?.match(/\d+/)?.[0] === String(moves);
}

function cureBy(reading: Reading, ending: Slip | undefined): Cure {
  return {
    slips: [...reading.slips, ending].filter((slip) => slip !== undefined),
    mend(run) {
      const trouble = troubleAtEndOf(run);
      if (run.detail === NOT_RUN || (trouble && trouble !== ending)) return run;
      const results = reading.resultsIn(run.actual);
      const actual =
        trouble === 'flood at the end' ? results.slice(0, run.expected.length) : results;
      const isRight = firstDifference(run.expected, actual) < 0;
      return { ...run, actual, verdict: isRight ? 'passed' : 'wrong answer', detail: '' };
    },
  };
}

/** The slip that would explain a run that did not end well. */
export function troubleAtEndOf({ verdict, detail }: Judgement): Slip | undefined {
  if (verdict === 'crash') return 'crash at the end';
  if (verdict === 'timeout') return 'loop at the end';
  return detail === FLOOD.detail ? 'flood at the end' : undefined;
}
