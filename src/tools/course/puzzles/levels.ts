// Each level writes a small program about one idea.
import ts from 'typescript';
import { Random } from '../../players/random';
import { Family } from './family';
import { type Belief, BELIEFS, causeOfAnswer, type Puzzle } from './puzzle';
import { Reader } from './reader';

const MAX_LINES = 25;

type Writer = (random: Random) => string[];

const nameMethod = (word: string): string => `name() { return '${word}'; }`;
const greetMethod = (word: string, isTop: boolean): string =>
  `greet() { return '${isTop ? 'hello' : `${word} says hello,`} ' + this.name(); }`;

function ending(family: Family, printed: string): string[] {
  return [...family.lines(), '', family.variable('one'), `console.log(one.${printed});`];
}

const inherited: Writer = (random) => {
  const family = new Family(random);
  family.spread(nameMethod);
  return ending(family, 'name()');
};

const onThis: Writer = (random) => {
  const family = new Family(random);
  family.spread(nameMethod);
  family.spread(greetMethod);
  return ending(family, 'greet()');
};

const onSuper: Writer = (random) => {
  const family = new Family(random);
  family.spread((word, isTop) =>
    isTop || random.below(3) > 0
      ? nameMethod(word)
      : `name() { return '${word} ' + super.name(); }`,
  );
  family.add(family.top, `greet() { return 'hello'; }`);
  family.add(family.anySubclass(), `greet() { return 'hi ' + super.name(); }`);
  return ending(family, 'greet()');
};

const inOrder: Writer = (random) => {
  const family = new Family(random);
  family.spread((word) => `word = '${word}';`);
  family.add(family.top, `label = 'new';`);
  family.add(
    family.top,
    `constructor() { this.label ${random.pick(["+= ' ' +", '='])} this.word; }`,
  );
  if (random.below(2) === 0)
    family.add(family.anySubclass(), `constructor() { super(); this.label += ' ' + this.word; }`);
  return ending(family, random.pick(['label', 'label', 'word']));
};

const lacking: Writer = (random) => {
  const family = new Family(random);
  family.spread(nameMethod);
  family.add(family.anySubclass(), `show() { return 'look, ' + this.name(); }`);
  return ending(family, random.pick(['show()', 'show()', 'name()']));
};

const shared: Writer = (random) => {
  const family = new Family(random, random.pick([2, 3]));
  family.add(family.top, 'constructor(readonly tank: Tank) {}');
  family.spread(() => `use() { this.tank.water -= ${random.pick([1, 2, 3])}; }`);
  const holders = ['one', 'two'];
  return [
    ...['class Tank {', '  water = 10;', '}', ...family.lines(), ''],
    'const tank: Tank = new Tank();',
    ...holders.map((name) => family.variable(name, random.pick(['tank', 'tank', 'new Tank()']))),
    ...holders.map(() => `${random.pick(holders)}.use();`),
    `console.log(${random.pick(['', 'one.', 'two.'])}tank.water);`,
  ];
};

const wrapped: Writer = (random) => {
  const family = new Family(random, random.pick([2, 3]));
  family.spread(nameMethod);
  family.spread(greetMethod);
  const greeting = random.pick([
    'this.inner.greet()',
    "this.inner.greet() + '!'",
    "'hi ' + this.name()",
  ]);
  return [
    ...family.lines(),
    'class Photo {',
    `  constructor(readonly inner: ${family.top}) {}`,
    `  name() { return ${random.pick(["'photo'", "'photo'", "this.inner.name() + ' photo'"])}; }`,
    `  greet() { return ${greeting}; }`,
    ...['}', '', `const one: Photo = new Photo(new ${random.pick(family.names)}());`],
    'console.log(one.greet());',
  ];
};

/** Each level's writer, and the wrong beliefs that it is about. */
export const WRITERS: readonly (readonly [Writer, ...Belief[]])[] = [
  [inherited, 'declaredType'],
  [onThis, 'thisStays'],
  [onSuper, 'superFromObject', 'superAboveObject'],
  [inOrder, 'fieldsFirst'],
  [lacking, 'compilerSeesObject'],
  [shared, 'passingCopies'],
  [wrapped, 'callsBack'],
];

/** In four puzzles of five, the level's belief leads to a wrong answer, which no other belief gives. */
export function puzzleOf(level: number, seed: string): Puzzle & { truth: string | undefined } {
  const random = new Random(`${level} ${seed}`);
  const [[write, ...beliefs] = [inherited], wantsTrap] = [WRITERS[level - 1], random.below(5) > 0];
  while (true) {
    const lines = write(random);
    const source = `${lines.join('\n')}\n`;
    const tree = ts.createSourceFile('puzzle.ts', source, ts.ScriptTarget.Latest, true);
    const truth = new Reader(tree).read().output;
    const readings = Object.keys(BELIEFS)
      .filter(isBelief)
      .map((belief) => ({ belief, ...new Reader(tree, belief).read() }));
    const puzzle = { source, truth, readings: readings.filter(({ output }) => output !== truth) };
    const own = puzzle.readings.filter(({ belief }) => beliefs.includes(belief));
    const isTrap = own.some(({ output }) => output !== undefined && causeOfAnswer(puzzle, output));
    if (lines.length <= MAX_LINES && (wantsTrap ? isTrap : own.length === 0)) return puzzle;
  }
}

function isBelief(name: string): name is Belief {
  return name in BELIEFS;
}
