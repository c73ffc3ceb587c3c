import { Random } from '../../players/random';
import type { Script } from '../../replay/script';
import { packaged } from '../../support/package';
import { generateGame, generateLevelOneGame } from '../games/generate';
import { questionOf, resultOf } from '../games/reference';
import { namedCases, type NamedQuestion } from '../run/cases';
import { troubleAtEndOf } from '../run/diagnosis';
import { hasPassed, type Judgement, type Question, together } from '../run/verdict';

const UNSEEN_GAMES = 100;
const FEW_GAMES = 10;

/** The parts of the score, and the points that each is worth. */
export const PARTS = [
  { name: 'level 1', points: 15, isUnseen: false },
  { name: 'level 2', points: 15, isUnseen: false },
  { name: 'level 1 unseen', points: 35, isUnseen: true },
  { name: 'level 2 unseen', points: 35, isUnseen: true },
] as const;

export type Part = (typeof PARTS)[number];

/** For each part, its named cases or its single games. */
export type Exam = readonly { readonly part: Part; readonly questions: readonly NamedQuestion[] }[];

type Ask = (question: Question) => Promise<Judgement>;

export interface PartResult {
  readonly part: Part;
  readonly passed: number;
  readonly total: number;
  readonly runs: readonly Judgement[];
}

/** The named cases, which the kit holds, and games that it does not hold, whatever the seed. */
export function setExam(seed: number): Exam {
  const named = namedCases(packaged('docs/cases'));
  const random = new Random(`marking ${seed}`);
  const [one, two, unseenOne, unseenTwo] = PARTS;
  return [
    ...[one, two].map((part) => ({
      part,
      questions: named
        .filter(({ level }) => level === part.name)
        .flatMap(({ name, questions }) => ({ name, ...together([...questions]) })),
    })),
    { part: unseenOne, questions: unseen(() => generateLevelOneGame(random), 0) },
    { part: unseenTwo, questions: unseen(() => generateGame(random), 1) },
  ];
}

/** The first case, and a few games of each level. */
export function trialQuestionsOf(exam: Exam): Question[] {
  const games = exam
    .filter(({ part }) => part.isUnseen)
    .map(({ questions }) => together(questions.slice(0, FEW_GAMES)));
  return [...(exam[0]?.questions.slice(0, 1) ?? []), ...games];
}

export async function sit(exam: Exam, ask: Ask): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for (const { part, questions } of exam) {
    const total = questions.length;
    // Starting a program is what takes the time, so the unseen games first come in one run.
    const atOnce = part.isUnseen ? [await ask(together(questions))] : [];
    const orderly = atOnce.find(isOrderly);
    if (orderly) {
      const right = orderly.expected.filter((line, game) => line === orderly.actual[game]);
      results.push({ part, passed: right.length, total, runs: atOnce });
      continue;
    }
    const hasAnyRight = results.some(({ passed }) => passed > 0);
    const settled = atOnce[0] && hasAnyRight ? await rightInGroups(questions, atOnce[0], ask) : [];
    const runs: Judgement[] = [];
    for (const question of questions.filter((one) => !settled.includes(one))) {
      const isHopeless = !hasAnyRight && !runs.some(hasPassed);
      if (part.isUnseen && runs.length === FEW_GAMES && isHopeless) break;
      runs.push(await ask(question));
    }
    const passed = settled.length + runs.filter(hasPassed).length;
    results.push({ part, passed, total, runs: [...runs, ...atOnce] });
  }
  return results;
}

/** The games that seemed right in a disorderly run need no run each, if they are right in a group. */
async function rightInGroups(
  games: readonly Question[],
  { expected, actual }: Judgement,
  ask: Ask,
): Promise<Question[]> {
  const neighbours = new Set(actual.map((line, at) => `${line} ${actual[at + 1]}`));
  const hopeful = games.filter((_, game) =>
    neighbours.has(`${expected[game]} ${expected[game + 1]}`),
  );
  const right: Question[] = [];
  while (hopeful.length > 0) {
    const group = hopeful.splice(0, FEW_GAMES);
    if (hasPassed(await ask(together(group)))) right.push(...group);
  }
  return right;
}

/** It is rounded down, so that only a solution with every result right gets 100. */
export function scoreOf(results: readonly PartResult[]): number {
  return Math.floor(
    results.reduce((sum, { part, passed, total }) => sum + (part.points * passed) / total, 0),
  );
}

/** Every game is finished, so silence earns nothing. A level-2 game holds a risky play. */
function unseen(generate: () => Script, leastRisk: number): NamedQuestion[] {
  function game(): Script {
    const script = generate();
    const { ending, riskyPlays } = resultOf(script);
    return ending && riskyPlays >= leastRisk ? script : game();
  }
  return Array.from({ length: UNSEEN_GAMES }, (_, index) => ({
    name: `game ${index + 1}`,
    ...questionOf([game()]),
  }));
}

/** Whether a run ended well, and printed one line for each game, in that game's place. */
function isOrderly(run: Judgement): boolean {
  const { expected, actual } = run;
  // A line too many and a line too few cancel out, but the results between them are shifted.
  const isShifted = actual.some(
    (line, game) =>
      line !== expected[game] &&
      [game - 1, game + 1].some(
        (next) => line === expected[next] && actual[next] !== expected[next],
      ),
  );
  return !troubleAtEndOf(run) && actual.length === expected.length && !isShifted;
}
