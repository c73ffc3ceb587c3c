import { namedCases, type NamedExample } from '../../assignment/check/cases';
import { type Example, together } from '../../assignment/check/verdict';
import { generateGame, generateLevelOneGame } from '../../assignment/games/generate';
import { exampleOf, resultOf } from '../../assignment/games/reference';
import { Random } from '../../players/random';
import type { Script } from '../../replay/script';
import { packaged } from '../../support/package';
import { type Ask, NamedCases, type Part, type PartResult, UnseenGames } from './part';

const UNSEEN_GAMES = 100;
const POINTS = { named: 15, unseen: 35 };

export const PART_NAMES = ['level 1', 'level 2', 'level 1 unseen', 'level 2 unseen'] as const;

/** All that a program is asked. */
export class Exam {
  constructor(
    readonly parts: readonly Part[],
    /** Just enough to tell a student's program from their other files. */
    readonly trial: readonly Example[],
  ) {}

  async sit(ask: Ask): Promise<PartResult[]> {
    const results: PartResult[] = [];
    for (const part of this.parts) {
      const hasAnyRight = results.some(({ passed }) => passed > 0);
      results.push(await part.sit(ask, hasAnyRight));
    }
    return results;
  }
}

/** The named cases, which the kit holds, and games that it does not hold, whatever the seed. */
export function setExam(seed: number): Exam {
  const random = new Random(`marking ${seed}`);
  const [one, two, unseenOne, unseenTwo] = PART_NAMES;
  const named = [one, two].map((level) => new NamedCases(level, POINTS.named, examplesOf(level)));
  const unseen = [
    new UnseenGames(
      unseenOne,
      POINTS.unseen,
      finishedGames(() => generateLevelOneGame(random), 0),
    ),
    new UnseenGames(
      unseenTwo,
      POINTS.unseen,
      finishedGames(() => generateGame(random), 1),
    ),
  ];
  const trial = [...examplesOf(one).slice(0, 1), ...unseen.map((part) => part.firstFew)];
  return new Exam([...named, ...unseen], trial);
}

/** It is rounded down, so that only a solution with every result right gets 100. */
export function scoreOf(results: readonly PartResult[]): number {
  const points = results.map(({ part, passed }) => (part.points * passed) / part.examples.length);
  return Math.floor(points.reduce((sum, more) => sum + more, 0));
}

function examplesOf(wanted: string): NamedExample[] {
  return namedCases(packaged('docs/cases'))
    .filter(({ level }) => level === wanted)
    .map(({ name, examples }) => ({ name, ...together([...examples]) }));
}

/** Every game is finished, so silence earns nothing. A level-2 game holds a risky play. */
function finishedGames(generate: () => Script, leastRisk: number): NamedExample[] {
  function game(): Script {
    const script = generate();
    const { ending, riskyPlays } = resultOf(script);
    return ending && riskyPlays >= leastRisk ? script : game();
  }
  return Array.from({ length: UNSEEN_GAMES }, (_, index) => ({
    name: `game ${index + 1}`,
    ...exampleOf([game()]),
  }));
}
