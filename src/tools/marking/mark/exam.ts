import type { NamedExample } from '../../assignment/check/cases';
import { type Example, together } from '../../assignment/check/verdict';
import { Assignment, exampleOf } from '../../assignment/games/assignment';
import { Random } from '../../players/random';
import { PLAIN_RULES } from '../../replay/ruleset';
import { scriptsIn } from '../../replay/scripts';
import { PART_NAMES } from '../records/hand-in';
import { type Ask, type Level, NamedCases, type Part, type PartResult, UnseenGames } from './part';

const UNSEEN_GAMES = 100;

/** All that a program is asked. */
export class Exam {
  constructor(
    readonly parts: readonly Part[],
    /** Just enough to tell a student's program from their other files. */
    readonly trial: readonly Example[],
    readonly rules = PLAIN_RULES,
  ) {}

  async sit(ask: Ask): Promise<PartResult[]> {
    const results: PartResult[] = [];
    for (const part of this.parts) {
      const hasAnyRight = results.some(({ passed }) => passed > 0);
      results.push(await part.sit(async (example) => part.judged(await ask(example)), hasAnyRight));
    }
    return results;
  }
}

/** The named cases, which the kit holds, and games that it does not hold, whatever the seed. */
export function setExam(seed: number, assignment = new Assignment()): Exam {
  const random = new Random(`marking ${seed}`);
  const { points, rules } = assignment;
  const examplesOf = (wanted: string): NamedExample[] =>
    assignment
      .cases()
      .filter(({ level }) => level === wanted)
      .map(({ name, examples }) => ({ name, ...together([...examples]) }));

  /** Every game is finished, so silence earns nothing. A level-2 game holds a risky play. */
  function finishedGame(isLevelOne: boolean): Example {
    const script = assignment.generate(random, isLevelOne);
    const { isOver, result } = rules.play(script);
    return isOver && (isLevelOne || result.riskyPlays > 0)
      ? exampleOf([script], rules)
      : finishedGame(isLevelOne);
  }
  const gamesOf = (isLevelOne: boolean): NamedExample[] =>
    Array.from({ length: UNSEEN_GAMES }, (_, index) => ({
      name: `game ${index + 1}`,
      ...finishedGame(isLevelOne),
    }));

  /** Such a case tests the end of the input, so no other may follow it. */
  const endsInMidGame = ({ input }: Example): boolean =>
    scriptsIn(input, rules)
      .slice(-1)
      .some((script) => !rules.play(script).isOver);

  function partsOf(name: string, unseenName: string, level: Level): [NamedCases, UnseenGames] {
    const [cases, games] = [examplesOf(name), gamesOf(level.isOne)];
    const inOneRun = cases.filter((example) => !endsInMidGame(example));
    return [
      new NamedCases(name, level, points.named, cases).withShortcut(together(games), inOneRun),
      new UnseenGames(unseenName, level, points.unseen, games),
    ];
  }

  const [one, two, unseenOne, unseenTwo] = PART_NAMES;
  // Who tries the risk of a change must not score less than who prints 0 for it.
  const ignoresRisk = rules !== PLAIN_RULES;
  const [cases1, games1] = partsOf(one, unseenOne, { isOne: true, ignoresRisk });
  const [cases2, games2] = partsOf(two, unseenTwo, { isOne: false, ignoresRisk: false });
  const trial = [...examplesOf(one).slice(0, 1), games1.firstFew, games2.firstFew];
  return new Exam([cases1, cases2, games1, games2], trial, rules);
}

/** It is rounded down, so that only a solution with every result right gets 100. */
export function scoreOf(results: readonly PartResult[]): number {
  const points = results.map(({ part, passed }) => (part.points * passed) / part.examples.length);
  return Math.floor(points.reduce((sum, more) => sum + more, 0));
}
