import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { puzzleOf, WRITERS } from '../../../src/tools/course/puzzles/levels';
import {
  type Belief,
  causeOfAnswer,
  DOES_NOT_COMPILE,
  isOnlyASlip,
  isSameOutput,
} from '../../../src/tools/course/puzzles/puzzle';
import { Reader } from '../../../src/tools/course/puzzles/reader';
import { scratchFiles } from '../../support/files';

const file = scratchFiles();

describe.each(WRITERS.map(([, ...beliefs], at) => ({ level: at + 1, beliefs })))(
  '143 puzzles of level $level',
  ({ level, beliefs }) => {
    const puzzles = Array.from({ length: 143 }, (_, seed) => puzzleOf(level, String(seed)));

    it('do what tsc and Node do', () => {
      const files = puzzles.map(({ source }, at) => file(`${level}/${at}.ts`, source));
      const program = ts.createProgram(
        [...files, file('console.d.ts', 'declare const console: { log(value: unknown): void };')],
        {
          strict: true,
          noImplicitOverride: true,
          target: ts.ScriptTarget.ES2022,
          module: ts.ModuleKind.CommonJS,
          moduleDetection: ts.ModuleDetectionKind.Force,
          lib: ['lib.es5.d.ts'],
          types: [],
        },
      );
      const outputs = files.map((name) => {
        const [tree, printed] = [program.getSourceFile(name), jest.fn()];
        const errors = [
          ...program.getSyntacticDiagnostics(tree),
          ...program.getSemanticDiagnostics(tree),
        ].map(({ code }) => code);
        if (errors.length > 0) return errors.join() === '2339' ? DOES_NOT_COMPILE : errors;
        program.emit(tree, (_, code) =>
          runInNewContext(code, { exports: {}, console: { log: printed } }),
        );
        return printed.mock.calls.join('\n');
      });
      expect(outputs).toEqual(puzzles.map(({ truth }) => truth));
    });

    it('have three or four classes and at most 25 lines', () => {
      for (const { source } of puzzles) {
        expect([3, 4]).toContain(source.match(/^class /gm)?.length);
        expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(25);
      }
    });

    it('hold 50 that differ in more than names and numbers', () => {
      const shapes = puzzles.map(({ source }) =>
        [...source.matchAll(/^class (\w+)/gm)]
          .reduce(
            (text, [, name], at) =>
              text.replace(RegExp(`\\b${name}\\b`, 'gi'), `C${'I'.repeat(at)}`),
            source,
          )
          .replace(/\d+/g, ''),
      );
      expect(new Set(shapes).size).toBeGreaterThanOrEqual(50);
    });

    it("mostly catch the level's belief, but not always", () => {
      const traps = puzzles.filter((puzzle) =>
        puzzle.readings.some(
          ({ belief, output = '' }) => beliefs.includes(belief) && causeOfAnswer(puzzle, output),
        ),
      );
      expect(traps.length / puzzles.length).toBeGreaterThan(0.7);
      expect(traps.length / puzzles.length).toBeLessThan(0.95);
    });
  },
);

const CHAIN = `class A { name() { return 'a'; } greet() { return 'hi ' + this.name(); } }
  class B extends A { name() { return 'b'; } up() { return super.name(); } }
  class C extends B { name() { return 'c'; } }`;

it.each<[Belief, string, string, string, number?]>([
  ['declaredType', `${CHAIN} const x: B = new C(); console.log(x.name());`, 'c', 'b', 3],
  ['thisStays', `${CHAIN} const x: C = new C(); console.log(x.greet());`, 'hi c', 'hi a', 3],
  ['superFromObject', `${CHAIN} const x: C = new C(); console.log(x.up());`, 'a', 'c', 1],
  ['superAboveObject', `${CHAIN} const x: C = new C(); console.log(x.up());`, 'a', 'b', 1],
  [
    'compilerSeesObject',
    `${CHAIN} const x: A = new C(); console.log(x.up());`,
    DOES_NOT_COMPILE,
    'a',
    undefined,
  ],
  [
    'fieldsFirst',
    `class A { word = 'a'; label = ''; \n constructor() { this.label = this.word; } }
    class B extends A { word = 'b'; } const x: B = new B(); console.log(x.label);`,
    'a',
    'b',
    2,
  ],
  [
    'passingCopies',
    `class Tank { water = 9; } \n class A { constructor(readonly tank: Tank) {} use() { this.tank.water -= 1; } }
    const tank: Tank = new Tank(); const x: A = new A(tank); x.use(); console.log(tank.water);`,
    '8',
    '9',
    2,
  ],
  [
    'callsBack',
    `${CHAIN} class W { constructor(readonly inner: A) {} name() { return 'w'; } greet() { return this.inner.greet(); } }
    const x: W = new W(new B()); console.log(x.greet());`,
    'hi b',
    'hi w',
    2,
  ],
])('the belief %s reads a program in its own way', (belief, source, truth, output, line) => {
  const tree = ts.createSourceFile('puzzle.ts', source, ts.ScriptTarget.Latest, true);
  expect(new Reader(tree).read().output).toBe(truth);
  expect(new Reader(tree, belief).read()).toEqual({
    output,
    partsAt: line && { line, earlier: 0 },
  });
});

it('counts how often a body has run before a belief parts from the truth', () => {
  const source = `${CHAIN} const x: C = new C(); x.name(); console.log(x.greet());`;
  const tree = ts.createSourceFile('puzzle.ts', source, ts.ScriptTarget.Latest, true);
  expect(new Reader(tree, 'thisStays').read().partsAt).toEqual({ line: 3, earlier: 1 });
});

it('names no cause for an answer that two beliefs give', () => {
  const readings = [
    { belief: 'declaredType', output: 'a' },
    { belief: 'thisStays', output: 'a' },
    { belief: 'callsBack', output: 'w' },
  ] as const;
  expect(
    ['a', 'w', 'z'].map((answer) => causeOfAnswer({ source: '', readings }, answer)?.belief),
  ).toEqual([undefined, 'callsBack', undefined]);
});

it('takes other quotes, and spaces at the ends, but no other words', () => {
  expect(
    [' “a” \n b', "'a' b", "'A'\nb"].map((answer) => isSameOutput(answer, "'a'\nb\n")),
  ).toEqual([true, false, false]);
});

it('takes a wrong capital or a missing full stop for a slip, and a wrong sign for a mistake', () => {
  const answers = ['i see 9', 'I see 9.', 'I see -9.'];
  expect(answers.map((answer) => isOnlyASlip(answer, 'I see 9.'))).toEqual([true, false, false]);
});
