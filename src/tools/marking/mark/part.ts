import type { NamedExample } from '../../assignment/check/cases';
import { MAX_LINES } from '../../assignment/check/describe-failure';
import { troubleAtEndOf } from '../../assignment/check/diagnosis';
import { shortestFailure } from '../../assignment/check/shortest-failure';
import {
  type Example,
  hasPassed,
  judge,
  type Judgement,
  judgementOf,
  linesOf,
  type Program,
  together,
} from '../../assignment/check/verdict';
import { smallestFailure } from '../../assignment/games/smallest-failure';
import type { Ruleset } from '../../replay/ruleset';

const FEW_GAMES = 10;
const SHRINK_SECONDS = 4;

export interface Level {
  readonly isOne: boolean;
  /** Then only the turn and the cards are compared. */
  readonly ignoresRisk: boolean;
}

export type Ask = (example: Example) => Promise<Judgement>;

export interface PartResult {
  readonly part: Part;
  readonly passed: number;
  readonly failures: readonly Judgement[];
}

export type Failures = readonly [Judgement, ...Judgement[]];

export type LabelledFailure = Judgement & { readonly label: string };

/** One part of the exam. Its examples share its points equally. */
export abstract class Part {
  /** What its examples are called. */
  abstract readonly unit: string;

  constructor(
    readonly name: string,
    readonly level: Level,
    readonly points: number,
    readonly examples: readonly NamedExample[],
  ) {}

  /** `hasAnyRight` says whether the program has passed anything in the earlier parts. */
  abstract sit(ask: Ask, hasAnyRight: boolean): Promise<PartResult>;

  /** The rules that these failures show to be wrong, if its examples are about one rule each. */
  rulesBrokenBy(_failures: readonly Judgement[]): string[] {
    return [];
  }

  /** A run as this part sees it. */
  judged(run: Judgement): Judgement {
    if (!this.level.ignoresRisk) return run;
    const example = { input: run.input, output: run.expected.join('\n') };
    const again = judgementOf(example, { ...run, stdout: withoutRisk(run.actual.join('\n')) });
    return troubleAtEndOf(run) ? { ...run, actual: again.actual } : again;
  }

  asJudged(program: Program): Program {
    return async (input, seconds) => {
      const run = await program(input, seconds);
      return this.level.ignoresRisk ? { ...run, stdout: withoutRisk(run.stdout) } : run;
    };
  }

  /** The one of these failures to show to the student. */
  abstract choose(failures: Failures): LabelledFailure;

  /** The same failure, on an input that is short enough to read. */
  async shorten(failure: Judgement, program: Program, rules: Ruleset): Promise<Judgement> {
    if (linesOf(failure.input).length <= MAX_LINES.input || failure.verdict === 'timeout')
      return failure;
    return smallestFailure(program, failure, SHRINK_SECONDS, this.level.isOne, rules);
  }
}

/** Cases that students have seen. Each tests one rule. */
export class NamedCases extends Part {
  override readonly unit = 'cases';
  #shortcut: { games: Example; cases: readonly Example[] } | undefined;

  /** Starting a program is slow. One that gets all these games right may take these cases in one run. */
  withShortcut(games: Example, cases: readonly Example[]): this {
    this.#shortcut = { games, cases };
    return this;
  }

  override async sit(ask: Ask): Promise<PartResult> {
    const { games, cases = [] } = this.#shortcut ?? {};
    const areRight = games && hasPassed(await ask(games)) && hasPassed(await ask(together(cases)));
    const settled = areRight ? cases : [];
    const runs: Judgement[] = [];
    for (const example of this.examples)
      if (!settled.includes(example)) runs.push(await ask(example));
    const passed = settled.length + runs.filter(hasPassed).length;
    return { part: this, passed, failures: failuresAmong(runs) };
  }

  override rulesBrokenBy(failures: readonly Judgement[]): string[] {
    const failed = this.examples.filter(({ input }) => failures.some((run) => run.input === input));
    return failed.map(({ name }) => name.replace(/^\d+-/, '').replaceAll('-', ' '));
  }

  override choose([first]: Failures): LabelledFailure {
    const name = this.examples.find(({ input }) => input === first.input)?.name;
    return { ...first, label: `${this.name}: ${name}` };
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
      const games = this.examples.map((game, at) =>
        judgementOf(game, { stdout: atOnce.actual[at] ?? '', stderr: '' }),
      );
      return { part: this, passed: games.filter(hasPassed).length, failures: failuresAmong(games) };
    }
    const settled = hasAnyRight ? await rightInGroups(this.examples, atOnce, ask) : [];
    const runs: Judgement[] = [];
    for (const game of this.examples.filter((one) => !settled.includes(one))) {
      const isHopeless = runs.length === FEW_GAMES && !hasAnyRight && !runs.some(hasPassed);
      if (isHopeless) break;
      runs.push(await ask(game));
    }
    const passed = settled.length + runs.filter(hasPassed).length;
    return { part: this, passed, failures: failuresAmong(runs.every(hasPassed) ? [atOnce] : runs) };
  }

  override choose(failures: Failures): LabelledFailure {
    const shortest = failures.reduce((one, other) =>
      other.input.length < one.input.length ? other : one,
    );
    return { ...shortest, label: `a game of ${this.name}` };
  }

  /** A game may fail only after other games. */
  override async shorten(failure: Judgement, program: Program, rules: Ruleset): Promise<Judgement> {
    const game = this.examples.find(({ input }) => input === failure.input);
    const alone = game && (await judge(program, game));
    if (alone && !hasPassed(alone)) return super.shorten(alone, program, rules);
    const atOnce = await judge(program, together(this.examples));
    return super.shorten(await shortestFailure(program, this.examples, atOnce), program, rules);
  }
}

/** No game of level 1 holds a risky play. */
function withoutRisk(output: string): string {
  return output.replace(/(?<=, with risk: )\S+/g, '0');
}

function failuresAmong(runs: readonly Judgement[]): Judgement[] {
  return runs.filter((run) => !hasPassed(run));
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
