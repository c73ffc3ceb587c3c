import { generateGame, generateLevelOneGame } from '../games/generate';
import { questionOf, resultOf } from '../games/reference';
import { Random } from '../../players/random';
import type { Script } from '../../replay/script';
import { type Case, namedCases } from '../run/cases';
import { check, type CheckedCase } from '../run/check';
import { troubleAtEndOf } from '../run/diagnosis';
import { withPatience } from '../run/patience';
import { hasPassed, type Judgement, type Program } from '../run/verdict';
import { packaged } from '../../support/package';

const RUNS_PER_LEVEL = 20;
const GAMES_PER_RUN = 5;

/** The parts of the score, and the points that each is worth. */
export const PARTS = [
  { name: 'level 1', points: 15, isUnseen: false },
  { name: 'level 2', points: 15, isUnseen: false },
  { name: 'level 1 unseen', points: 35, isUnseen: true },
  { name: 'level 2 unseen', points: 35, isUnseen: true },
] as const;

export type Part = (typeof PARTS)[number];

/** For each part, its cases: as they are set, or as a program has answered them. */
export type Paper<C> = readonly { readonly part: Part; readonly cases: readonly C[] }[];

export interface PartResult {
  readonly part: Part;
  readonly passed: number;
  readonly total: number;
}

/** The named cases, which the kit holds, and games that it does not hold, whatever the seed. */
export function setExam(seed: number): Paper<Case> {
  const named = namedCases(packaged('docs/cases'));
  const random = new Random(`marking ${seed}`);
  const [one, two, unseenOne, unseenTwo] = PARTS;
  return [
    ...[one, two].map((part) => ({
      part,
      cases: named.filter(({ level }) => level === part.name),
    })),
    { part: unseenOne, cases: unseen(unseenOne, () => generateLevelOneGame(random), 0) },
    { part: unseenTwo, cases: unseen(unseenTwo, () => generateGame(random), 1) },
  ];
}

export async function sit(exam: Paper<Case>, program: Program): Promise<Paper<CheckedCase>> {
  const patient = withPatience(program);
  const answers = [];
  for (const { part, cases } of exam) {
    // Most programs need no small runs, and starting a program is what takes the time.
    const atOnce = part.isUnseen ? await check(patient, [together(part, cases)]) : [];
    answers.push({ part, cases: atOnce.some(isOrderly) ? atOnce : await check(patient, cases) });
  }
  return answers;
}

function together(part: Part, cases: readonly Case[]): Case {
  const questions = cases.flatMap((one) => [...one.questions]);
  const input = questions.map((question) => question.input).join('');
  const output = questions.map((question) => question.output).join('');
  return { level: 'generated', name: part.name, questions: [{ input, output }] };
}

/** A named case counts as a whole. Unseen games count one by one. */
export function resultsOf(answers: Paper<Judgement>): PartResult[] {
  return answers.map(({ part, cases }) => ({
    part,
    passed: part.isUnseen ? cases.flatMap(rightLines).length : cases.filter(hasPassed).length,
    total: part.isUnseen ? cases.flatMap(({ expected }) => expected).length : cases.length,
  }));
}

/** It is rounded down, so that only a faultless solution gets 100. */
export function scoreOf(results: readonly PartResult[]): number {
  return Math.floor(
    results.reduce((sum, { part, passed, total }) => sum + (part.points * passed) / total, 0),
  );
}

/** Every game is finished, so silence earns nothing. A level-2 game holds a risky play. */
function unseen(part: Part, generate: () => Script, leastRisk: number): Case[] {
  function game(): Script {
    const script = generate();
    const { ending, riskyPlays } = resultOf(script);
    return ending && riskyPlays >= leastRisk ? script : game();
  }
  return Array.from({ length: RUNS_PER_LEVEL }, (_, run) => ({
    level: 'generated',
    name: `${part.name}, run ${run + 1}`,
    questions: [questionOf(Array.from({ length: GAMES_PER_RUN }, game))],
  }));
}

/** Whether a run ended well, and printed one line for each game. Any other run earns nothing. */
function isOrderly(run: Judgement): boolean {
  return !troubleAtEndOf(run) && run.actual.length === run.expected.length;
}

function rightLines(run: Judgement): string[] {
  return isOrderly(run) ? run.expected.filter((line, game) => line === run.actual[game]) : [];
}
