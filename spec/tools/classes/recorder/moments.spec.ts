import { restartLabels } from '../../../../src/tools/classes/recorder/labels';
import { OwnCode } from '../../../../src/tools/classes/recorder/own-code';
import { Random } from '../../../../src/tools/players/random';
import { RecordedProgram } from '../../../../src/tools/show/recorded-program';
import { scratchFiles } from '../../../support/files';

const file = scratchFiles();

/** Each step has its kind and line, and its boxes as texts such as `sweets 9`. */
async function stepsOf(source, name = 'main.ts') {
  restartLabels();
  const recording = new RecordedProgram();
  await new OwnCode({ records: 'lines', guardsLoops: true }).load(file(name, source));
  const { turns, states, ending } = recording.story(name, '');
  const steps = turns[0].moments.map(({ kind, place, text, picture }) => {
    const boxes = picture.boxes.map((index) => {
      const { label, groups } = states[index];
      return [label, groups.flatMap(({ rows }) => rows.map(({ name, text }) => `${name} ${text}`))];
    });
    return { at: `${kind} ${place?.line ?? ''}`.trim(), text, boxes: Object.fromEntries(boxes) };
  });
  return Object.assign(steps, { ending, titles: states.map(({ title }) => title) });
}

const withoutRepeats = (values) => values.filter((value, at) => value !== values[at - 1]);
const historyOf = (steps, label) =>
  withoutRepeats(steps.flatMap(({ boxes }) => boxes[label]?.join(', ') ?? []));

it('shows two players at one heap in the order of time', async () => {
  const steps = await stepsOf(`class Heap { left = 10; take() { this.left--; } }
    class Player { constructor(readonly heap: Heap) {} move() { this.heap.take(); } }
    const heap = new Heap();
    const [first, second] = [new Player(heap), new Player(heap)];
    for (let round = 0; round < 3; round++) { first.move(); second.move(); }
    heap.left = 99;`);
  expect(historyOf(steps, 'Heap 1')).toEqual([
    '',
    ...[10, 9, 8, 7, 6, 5, 4, 99].map((left) => `left ${left}`),
  ]);
});

it('stops at each statement, call and return, at the top level and in plain functions', async () => {
  const steps = await stepsOf(`import 'node:path';
    function double(n: number) {
      if (n > 0)
        return 2 * n;
    }
    let n = 1;
    while (n < 2) n = double(n) ?? 0;
    double(0);`);
  expect(steps.map(({ at }) => at).join(', ')).toBe(
    'line 6, line 7, line 7, call 2, line 3, line 4, return 4, line 7, line 8, call 2, line 3, return 5, end',
  );
  expect(steps[6]).toMatchObject({
    text: 'double returns 2.',
    boxes: { top: ['n 1'], running: ['n: number 1', 'it returns 2'] },
  });
});

it('builds an object from the top down, beside the static fields of its class', async () => {
  const steps = await stepsOf(`class Vehicle { wheels = 4; }
    class Taxi extends Vehicle {
      static count = 0;
      #fare = 3;
      constructor() { super(); Taxi.count++; }
    }
    const vehicle: Vehicle = new Taxi();`);
  expect(historyOf(steps, 'Taxi 1')).toEqual(['', 'wheels 4', 'wheels 4, #fare 3']);
  expect(historyOf(steps, 'class Taxi')).toEqual(['', 'count 0', 'count 1']);
  expect(steps.at(-1)?.boxes.top).toEqual(['vehicle: Vehicle Taxi 1']);
});

it('shows the declared type of a parameter beside the class of its object', async () => {
  const steps = await stepsOf(`class Pet {}
    class Dog extends Pet {}
    class Vet { treat(pet: Pet) {} }
    new Vet().treat(new Dog());`);
  expect(steps.find(({ at }) => at === 'call 3')?.boxes.running).toEqual(['pet: Pet Dog 1']);
});

it('keeps the objects of a function that waits for another', async () => {
  const steps = await stepsOf(`class Box { n = 1; }
    function rest() {}
    function main() { const box = new Box(); rest(); }
    main();`);
  expect(steps.find(({ at }) => at === 'call 2')?.boxes).toEqual({ 'Box 1': ['n 1'] });
});

it('shows the contents of a subclass of Array, Map or Error', async () => {
  const steps = await stepsOf(
    `class Stack extends Array { name = 'a'; }
    class Stock extends Map {}
    class Jam extends Error {}
    const all = [new Stack(), new Stock([['k', 1]]), new Jam('stuck')];
    all[0].push(1, 2);`,
    'main.js',
  );
  expect(steps.at(-1)?.boxes).toMatchObject({
    'Stack 1': ['items [1, 2]', "name 'a'"],
    'Stock 1': ["items Map {'k' => 1}"],
    'Jam 1': ["message 'stuck'"],
  });
});

it('shows only the variables that a line can see', async () => {
  const steps = await stepsOf(
    `let a = 1;
    { a++; let inner = 2; inner++; }
    for (const { x } of [{ x: 5 }]) try { throw 'no'; } catch (error) { a++; }
    { a.toFixed; }
    var last = 3;`,
    'main.js',
  );
  expect(historyOf(steps, 'top')).toEqual([
    'a 1',
    'a 2',
    'a 2, inner 2',
    'a 2',
    'a 2, x 5',
    "a 2, x 5, error 'no'",
    'a 3',
    'a 3, last 3',
  ]);
});

it('shows a variable that a function uses from around it, and how deep a function is in itself', async () => {
  const steps = await stepsOf(`function counter(unused = 0) { let n = 0; return () => { n++; }; }
    counter()();
    function down(n: number): void { if (n > 0) down(n - 1); }
    down(1);`);
  expect(historyOf(steps, 'running').slice(-5)).toEqual([
    'n 0',
    'n 1',
    'n: number 1',
    'n: number 0',
    'n: number 1',
  ]);
  expect(steps.titles).toContain('down, 2 deep');
});

it("shows the top level of the running function's own file", async () => {
  file('store.ts', 'let count = 0;\nexport function add() { count++; }');
  const steps = await stepsOf("import { add } from './store';\nconst mine = 1;\nadd();");
  expect(historyOf(steps, 'top').slice(-3)).toEqual(['count 0', 'count 1', 'mine 1']);
});

it('shows the mistakes of one who knows Python', async () => {
  const steps = await stepsOf(
    `const list = [1]; list[-1] = 9;
    const map = new Map(); map['k'] = 1;
    function first(all) { try { return all[0]; }
      finally { list.length; } }
    const error = new RangeError('too big');
    first([]);`,
    'main.js',
  );
  expect(steps.at(-2)).toMatchObject({
    at: 'return 3',
    text: 'first returns undefined.',
    boxes: { top: ['list [1]', '.-1 9', 'map Map {}', '.k 1', "error RangeError('too big')"] },
  });
});

it('goes on in a function after it has waited', async () => {
  const steps = await stepsOf(
    `async function later() {
      await 0;
      return 1;
    }
    module.exports = later();
    0;`,
    'main.js',
  );
  expect(steps.map(({ at }) => at).join(', ')).toBe(
    'line 5, call 1, line 2, line 6, line 3, return 3, end',
  );
});

it('keeps the first 2000 moments and the end, and says that there were more', async () => {
  const steps = await stepsOf('let n = 0;\nwhile (n < 5000) n++;');
  expect([steps.length, steps.at(-1)?.boxes.top]).toEqual([2001, ['n 5000']]);
  expect(steps.ending).toContain('Only the first 2000');
  expect((await stepsOf('1;\n'.repeat(2000))).ending).toBe('');
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'shows the values of each field in the order in which program %d has set them',
  async (seed) => {
    const random = new Random(seed);
    const pick = (choices) => random.pick<(typeof choices)[0]>(choices);
    const field = () => pick(['a', 'b']);
    const object = () => pick(['one', 'two']);
    const statement = (depth) =>
      pick(
        [
          () => `${object()}.${field()} = next(${pick(['1', '2'])});`,
          () => `${object()}.set${field()}();`,
          () => `touch(${object()});`,
          () => `[one, two].forEach((it) => it.set${field()}());`,
          () => `for (let n = 0; n < 3; n++) { ${block(depth + 1)} }`,
          () => `if (count % 2) ${statement(depth + 1)} else ${statement(depth + 1)}`,
          () => `try { ${object()}.fail(); } catch { ${block(depth + 1)} }`,
        ].slice(0, depth > 1 ? 4 : undefined),
      )();
    const block = (depth) => `${statement(depth)} ${statement(depth)}`;
    const source = (isLogged) => `let count = 0;
      const next = (step = 1) => (count += step);
      class A { a = next(); seta() { this.a = next(); } fail() { this.a = next(); throw 'no'; } }
      class B extends A { b = next(); setb() { super.seta(); this.b = next(); } }
      function touch(it) { it.b = next(); it.seta(); }
      let [one, two] = [new B(), new B()];
      ${
        isLogged
          ? `exports.log = [one, two].map(({ a, b }) => ({ a: [a], b: [b] }));
        [one, two] = [one, two].map((it, at) => new Proxy(it, { set(_, name, value) { exports.log[at][name].push(value); return Reflect.set(it, name, value); } }));`
          : ''
      }`;
    const body = [0, 0, 0].map(block).join('\n');

    const plain = { log: [] };
    new Function('exports', source(true) + body)(plain);
    const steps = await stepsOf(source(false) + body, 'main.js');
    const valuesOf = (label, name) =>
      withoutRepeats(
        steps.flatMap(({ boxes }) => boxes[label]?.find((row) => row[0] === name) ?? []),
      ).map((row) => Number(row.slice(2)));
    expect(
      ['B 1', 'B 2'].map((label) => ({ a: valuesOf(label, 'a'), b: valuesOf(label, 'b') })),
    ).toEqual(plain.log);
  },
);
