import type { NamedExample } from '../../assignment/check/cases';
import { MAX_LINES } from '../../assignment/check/describe-failure';
import { troubleAtEndOf } from '../../assignment/check/diagnosis';
import { shortestFailure } from '../../assignment/check/shortest-failure';
import {
  type Example,
  hasPassed,
  type Judgement,
  linesOf,
  type Program,
  together,
} from '../../assignment/check/verdict';
import { smallestFailure } from '../../assignment/games/smallest-failure';

const FEW_GAMES = 10;
const SHRINK_SECONDS = 4;

export type Ask = (example: Example) => Promise<Judgement>;

export interface PartResult {
  readonly part: Part;
  readonly passed: number;
  readonly runs: readonly Judgement[];
}

export type LabelledFailure = Judgement & { readonly label: string };

/** One part of the exam. Its examples share its points equally. */
export abstract class Part {
  /** What its examples are called. */
  abstract readonly unit: string;

  constructor(
    readonly name: string,
    readonly points: number,
    readonly examples: readonly NamedExample[],
  ) {}

  /** `hasAnyRight` says whether the program has passed anything in the earlier parts. */
  abstract sit(ask: Ask, hasAnyRight: boolean): Promise<PartResult>;

  /** The one of these failures to show to the student, made short enough to read. */
  async exhibit(
    failures: readonly [Judgement, ...Judgement[]],
    program: Program,
  ): Promise<LabelledFailure> {
    const failure = await this.pick(failures, program);
    if (linesOf(failure.input).length <= MAX_LINES.input || failure.verdict === 'timeout')
      return failure;
    const isLevelOne = this.name.startsWith('level 1');
    return { ...failure, ...(await smallestFailure(program, failure, SHRINK_SECONDS, isLevelOne)) };
  }

  protected abstract pick(
    failures: readonly [Judgement, ...Judgement[]],
    program: Program,
  ): Promise<LabelledFailure>;
}

/** Cases that students have seen. Each tests one rule, in a run of its own. */
export class NamedCases extends Part {
  override readonly unit = 'cases';

  override async sit(ask: Ask): Promise<PartResult> {
    const runs: Judgement[] = [];
    for (const example of this.examples) runs.push(await ask(example));
    return { part: this, passed: runs.filter(hasPassed).length, runs };
  }

  protected override pick([first]: readonly [Judgement, ...Judgement[]]): Promise<LabelledFailure> {
    const name = this.examples.find(({ input }) => input === first.input)?.name;
    return Promise.resolve({ ...first, label: `${this.name}: ${name}` });
  }
}

/** Games that nobody has seen. Starting a program is what takes the time, so they share runs. */
export class UnseenGames extends Part {
  override readonly unit = 'games';

  get firstFew(): Example {
    return together(this.examples.slice(0, FEW_GAMES));
  }

  override async sit(ask: Ask, hasAnyRight: boolean): Promise<PartResult> {
    const atOnce = await ask(together(this.examples));
    if (isOrderly(atOnce)) {
      const right = atOnce.expected.filter((line, game) => line === atOnce.actual[game]);
      return { part: this, passed: right.length, runs: [atOnce] };
    }
    const settled = hasAnyRight ? await rightInGroups(this.examples, atOnce, ask) : [];
    const runs: Judgement[] = [];
    for (const game of this.examples.filter((one) => !settled.includes(one))) {
      const isHopeless = runs.length === FEW_GAMES && !hasAnyRight && !runs.some(hasPassed);
      if (isHopeless) break;
      runs.push(await ask(game));
    }
    return {
      part: this,
      passed: settled.length + runs.filter(hasPassed).length,
      runs: [...runs, atOnce],
    };
  }

  protected override async pick(
    failures: readonly [Judgement, ...Judgement[]],
    program: Program,
  ): Promise<LabelledFailure> {
    const least = failures.reduce((one, other) =>
      other.input.length < one.input.length ? other : one,
    );
    const failure =
      least.expected.length > 1 ? await shortestFailure(program, this.examples, least) : least;
    return { ...failure, label: `a game of ${this.name}` };
  }
}

/** The games that seemed right in a disorderly run need no run each, if they are right in a group. */
async function rightInGroups(
  games: readonly Example[],
  { expected, actual }: Judgement,
  ask: Ask,
): Promise<Example[]> {
  const neighbours = new Set(actual.map((line, at) => `${line} ${actual[at + 1]}`));
  const hopeful = games.filter((_, game) =>
    neighbours.has(`${expected[game]} ${expected[game + 1]}`),
  );
  const right: Example[] = [];
  while (hopeful.length > 0) {
    const group = hopeful.splice(0, FEW_GAMES);
    if (hasPassed(await ask(together(group)))) right.push(...group);
  }
  return right;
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
