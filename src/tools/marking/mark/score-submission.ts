import { posix } from 'node:path';
import { PLAIN_RULES } from '../../replay/ruleset';
import { causeOf } from '../../support/cause';
import type { Files } from '../../support/listing';
import { isScript, JAVASCRIPT, TYPESCRIPT } from '../../support/sources';
import { type Candidate, candidatesIn, type Commands } from '../launch/candidates';
import { type Trial, Trials } from '../launch/trial';
import type { Conditions } from '../launch/workplace';
import { trySpecs } from '../specs/try-specs';
import type { Submission } from '../submissions/submissions';
import type { Contents } from '../submissions/zip';
import { evidenceOn } from './evidence';
import type { Exam } from './exam';
import { type Scorecard, scorecardOf, type Scored, unscored } from './scorecard';

const MAX_CANDIDATES = 12;
const MAX_FINALISTS = 3;

export interface Settings extends Commands, Conditions {
  readonly exam: Exam;
  /** The names of the lines of the rubric. */
  readonly rubric: readonly string[];
}

/** Marks the results, and gathers evidence on the design. Only an interruption makes this throw. */
export async function scoreSubmission(
  submission: Submission,
  settings: Settings,
): Promise<Scorecard> {
  try {
    const contents = submission.read();
    const card = await scoreResults(contents, settings);
    const program = card.status === 'marked' ? card.program : undefined;
    // Beside a program in another language, a jest spec is only what the kit came with.
    const isForNode = !program || isScript(program);
    // The planted bugs are bugs in the plain rules.
    const specs =
      isForNode && settings.exam.rules === PLAIN_RULES
        ? await trySpecs(contents.files, settings)
        : undefined;
    const evidence = evidenceOn(submission.name, contents.files, program, settings.rubric, specs);
    return { ...card, evidence };
  } catch (error) {
    settings.signal.throwIfAborted();
    return unscored(causeOf(error));
  }
}

/** Finds a student's program by trying it, and marks it. */
async function scoreResults({ files, problems }: Contents, settings: Settings): Promise<Scorecard> {
  const candidates = files.size > 0 ? candidatesIn(files, settings) : [];
  if (candidates.length === 0) return unscored(problems[0] ?? noProgramIn(files));
  const trials = new Trials(settings.exam.trial, settings);
  try {
    const tried = await tryAll(candidates.slice(0, MAX_CANDIDATES), trials);
    const card = await scoreBest(tried, settings.exam);
    const isCutShort =
      candidates.length > MAX_CANDIDATES &&
      (card.status === 'not marked' || candidates[MAX_CANDIDATES]?.isLikely);
    const cut = `only ${MAX_CANDIDATES} of its ${candidates.length} files were tried`;
    const doubts = isCutShort ? [...problems, cut] : problems;
    const remarks = card.status === 'marked' ? remarksOn(card, tried, doubts) : doubts;
    return { ...card, remarks: [...card.remarks, ...remarks] };
  } finally {
    trials.close();
  }
}

/** Rivals are always named. What could not be tried matters only if points were lost. */
function remarksOn(
  { program, score }: Scored,
  tried: readonly Trial[],
  doubts: readonly string[],
): string[] {
  const others = tried.filter((trial) => labelOf(trial) !== program);
  const rivals = others.filter(({ right }) => right !== undefined).map(labelOf);
  const broken = others.filter(({ candidate, right }) => candidate.isLikely && right === undefined);
  const rivalry = `${program} was marked, but results also come from ${rivals.join(', ')}`;
  const guesses = broken.flatMap(({ problem }) =>
    problem ? `another program may be meant, but ${problem}` : [],
  );
  return [...(rivals.length > 0 ? [rivalry] : []), ...(score < 100 ? [...doubts, ...guesses] : [])];
}

async function tryAll(candidates: readonly Candidate[], trials: Trials): Promise<Trial[]> {
  const tried: Trial[] = [];
  for (const candidate of candidates) {
    // Once a program is found, its parts need no trial.
    const isPart = candidate.isPart && !candidate.isLikely;
    if (isPart && tried.some(({ right }) => right !== undefined)) continue;
    const trial = await trials.of(candidate);
    if (candidate.isOrder && trial.right !== undefined) return [trial];
    if (!tried.some((earlier) => isCompiledFrom(earlier, trial))) tried.push(trial);
  }
  return tried;
}

async function scoreBest(tried: readonly Trial[], exam: Exam): Promise<Scorecard> {
  const printing = tried
    .filter(({ right }) => right !== undefined)
    .sort((a, b) => (b.right ?? 0) - (a.right ?? 0));
  const finalists = printing.length > 0 ? printing.slice(0, MAX_FINALISTS) : certainIn(tried);
  let best: Scorecard | undefined;
  for (const trial of finalists) {
    const card = trial.program
      ? await scorecardOf(labelOf(trial), trial.program, exam)
      : unscored(trial.problem ?? '');
    if (!best || worthOf(card) > worthOf(best)) best = card;
    if (worthOf(best) >= 100) break;
  }
  const problem = (tried.find(({ candidate }) => candidate.isLikely) ?? tried[0])?.problem;
  const silence = `no program printed a result; tried ${tried.map(labelOf).join(', ')}`;
  // The points that it has lost may be our doing.
  if (best?.status === 'marked' && best.refusal && best.score < 100)
    return unscored(`${best.program} scored ${best.score}, but ${best.refusal}`);
  return best ?? unscored(problem ? `${silence}; ${problem}` : silence);
}

/** What a person ordered, or a lone file that looks like a program. Any other choice is a guess. */
function certainIn(tried: readonly Trial[]): Trial[] {
  return tried.filter(
    ({ candidate }) => candidate.isLikely && (candidate.isOrder || tried.length === 1),
  );
}

/** The score decides. The score without slips only breaks a tie. */
function worthOf(card: Scorecard): number {
  return card.status === 'marked' ? card.score + (card.wouldScore ?? 0) / 1000 : -1;
}

/** dist/main.js is no rival of src/main.ts, as long as it prints the same. */
function isCompiledFrom(source: Trial, built: Trial): boolean {
  const likeness = (trial: Trial): string =>
    JSON.stringify([posix.parse(labelOf(trial)).name, trial.runs.map(({ actual }) => actual)]);
  return (
    TYPESCRIPT.test(labelOf(source)) &&
    JAVASCRIPT.test(labelOf(built)) &&
    likeness(source) === likeness(built)
  );
}

function labelOf({ candidate }: Trial): string {
  return candidate.label;
}

function noProgramIn(files: Files): string {
  const names = [...files.keys()].slice(0, 3).join(', ');
  return names ? `no program was found among its files, such as ${names}` : 'it holds no files';
}
