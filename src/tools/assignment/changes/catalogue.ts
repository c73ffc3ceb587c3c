// A change may be marked weeks after it was set. So these lists never change, in length or in order.
import { COLORS, RANKS } from '../../../solution/card';
import { oneOf } from '../../replay/parse';
import type { Random } from '../../players/random';
import type { Script } from '../../replay/script';
import { scriptsIn } from '../../replay/scripts';
import { quote } from '../../support/quote';
import type { Case, NamedExample } from '../check/cases';
import type { Example } from '../check/verdict';
import { Assignment, exampleOf } from '../games/assignment';
import type { Change } from './change';
import { decisiveGame } from './decisive';
import { EndingChange } from './ending-change';
import { ColorGroup, type Group, RankGroup } from './group';
import { HintChange } from './hint-change';
import { MoveChange } from './move-change';

export const PRACTICE = 'practice';

const GROUPS: readonly Group[] = [
  ...pairsOf(COLORS).map((colors) => new ColorGroup(colors)),
  ...pairsOf(RANKS).map((ranks) => new RankGroup(ranks)),
];

// With these limits, each count has games that end on another turn under all the others.
const LIMITS = [
  { way: 'in a row', limits: [3, 4, 5, 6] },
  { way: 'in all', limits: [4, 6, 8, 10] },
  { way: 'by one player', limits: [3, 4, 5, 6] },
] as const;

const COUNTS = LIMITS.flatMap(({ way, limits }) =>
  limits.flatMap((limit) => (['hints', 'drops'] as const).map((moves) => ({ moves, way, limit }))),
);

export const VARIANTS = new Map<string, readonly Change[]>([
  ['hint', GROUPS.map((group) => new HintChange(group))],
  ['move', GROUPS.map((group) => new MoveChange(group))],
  ['ending', COUNTS.map((count) => new EndingChange(count))],
]);

/** The assignment with one rule changed. Nearly all its points are for games that the change decides. */
export class ChangedAssignment extends Assignment {
  override readonly points = { named: 5, unseen: 45 };
  override readonly gamesToCheck = 200;

  constructor(
    override readonly rules: Change,
    name: string,
  ) {
    super(rules, name);
  }

  ownCases(): NamedExample[] {
    return Object.entries(this.rules.cases()).map(([name, lines], index) => ({
      name: `${index + 1}-${name}`,
      ...this.#exampleIn(lines.join('\n')),
    }));
  }

  /** The plain cases too, with the results that they have now. */
  override cases(): Case[] {
    const own = this.ownCases().map((example): Case => ({
      level: 'change',
      name: example.name,
      examples: [example],
    }));
    const plain = super.cases().map((one) => ({
      ...one,
      examples: [...one.examples].map(({ input }) => this.#exampleIn(input)),
    }));
    return [...own, ...plain];
  }

  override generate(random: Random, isLevelOne: boolean): Script {
    const rivals = VARIANTS.get(this.rules.kind)?.filter((other) => other !== this.rules) ?? [];
    return decisiveGame(this.rules, rivals, random, isLevelOne);
  }

  #exampleIn(text: string): Example {
    return exampleOf(scriptsIn(text, this.rules), this.rules);
  }
}

/** `hint-4711` is the hint number 4711, counted round and round its list. */
export function changeNamed(text: string): ChangedAssignment {
  if (text === PRACTICE)
    return new ChangedAssignment(
      new HintChange(new RankGroup([1, 3, 5], 'parity', ['odd', 'even'])),
      text,
    );
  const [, kind = '', seed] = /^([a-z]+)-(\d{1,15})$/.exec(text.toLowerCase()) ?? [];
  const variants = VARIANTS.get(kind) ?? [];
  const change = variants[Number(seed) % variants.length];
  if (change) return new ChangedAssignment(change, `${kind}-${Number(seed)}`);
  throw new Error(
    `a change is named by its kind (${oneOf([...VARIANTS.keys()])}) and a number, such as hint-4711, not ${quote(text)}`,
  );
}

export function assignmentWith(change: string | undefined): Assignment {
  return change === undefined ? new Assignment() : changeNamed(change);
}

function pairsOf<T>(values: readonly T[]): T[][] {
  return values.flatMap((one, index) => values.slice(index + 1).map((other) => [one, other]));
}
