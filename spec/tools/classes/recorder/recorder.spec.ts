import { restartLabels } from '../../../../src/tools/classes/recorder/labels';
import { LOOP_LIMIT } from '../../../../src/tools/classes/recorder/loop-guard';
import { OwnCode } from '../../../../src/tools/classes/recorder/own-code';
import { PrintedCalls } from '../../../../src/tools/show/printed-calls';
import { RecordedProgram } from '../../../../src/tools/show/recorded-program';
import { scratchFiles } from '../../../support/files';

const file = scratchFiles();

/** The calls, without their arguments, results and objects. */
const treeOf = async (source, name?, takesPictures?) =>
  (await linesOf(source, name, takesPictures)).map((line) =>
    line.replace(
      /(?<=\w)(\([^(]*?\))?( -> \S+| = \S+)?( x\d+)?: ([^;]*\d; |class [^;]*; )?/,
      '$3: ',
    ),
  );

async function linesOf(source, name = 'main.ts', takesPictures = false) {
  restartLabels();
  const [recording, page] = [new PrintedCalls(), takesPictures && new RecordedProgram()];
  const records = takesPictures ? 'lines' : 'calls';
  await new OwnCode({ records, guardsLoops: true }).load(file(name, source));
  if (page) page.story('', '');
  return recording
    .advance()
    .trimEnd()
    .replace(/(\S)  +/g, '$1: ')
    .replace(/^ {2}/gm, '')
    .split('\n');
}

describe('the recorder', () => {
  it('names each object in the order of making, with the arguments and the result', async () => {
    const source = `class Heap { take(n, ...more) { return n; } say = (text) => [text]; }
      const [first, second] = [new Heap(), new Heap()];
      second.take(2, first); first.take(1); first.take(1); first.take(2); first.say('hi');`;
    expect(await linesOf(source, 'main.js')).toEqual([
      'Heap.take(2, Heap 1) -> 2: Heap 2; its own method',
      'Heap.take(1) -> 1 x2: Heap 1; its own method',
      'Heap.take(2) -> 2: Heap 1; its own method',
      "Heap.say('hi') -> ['hi']: Heap 1; its own method",
    ]);
  });

  it("runs no getter, toString or trap of the program's", async () => {
    const source = `const fail = () => { throw new Error('it was looked at'); };
      const trap = new Proxy({}, new Proxy({}, { get: fail }));
      class Sly extends Map { get size() { fail(); } entries() { fail(); } toString() { fail(); } }
      const list = Object.defineProperty([1], 0, { get: fail });
      class A { trap = trap; plain = { get x() { fail(); } }; sly = new Sly(); list = list; go(...all) { return all[0]; } }
      new A().go(trap, list, Object.create(trap));
      A.prototype.go.call(trap);`;
    expect(await linesOf(source, 'main.js', true)).toEqual([
      expect.stringMatching(/^A.go\(Proxy, .* -> Proxy: A 1/),
      'A.go(): a Proxy; the method of A',
    ]);
  });

  it('does not say that an inherited setter is reached through super, unless it is', async () => {
    const source = `class A { get n() { return 1; } set n(_) {} }
      class B extends A { leak() { this.n = this.n - 1; super.n += 1; } }
      new B().leak();`;
    expect((await treeOf(source, 'main.js')).slice(1)).toEqual([
      '  B.n: inherited from A',
      '  B.n: inherited from A',
      '  A.n: reached through super',
      '  A.n: reached through super',
    ]);
  });

  it('shows constructors in their order', async () => {
    const source = `class A { constructor(readonly n: number) {} }
      class B extends A {}
      class C extends B { constructor(readonly m: number) { super(m + 1) } }
      if (new C(1).n !== 2 || new B(5).n !== 5) throw new Error('wrong');`;
    expect(await treeOf(source)).toEqual([
      'new C: its own constructor',
      '  A.constructor: reached through super',
      'new B: the constructor of A',
    ]);
  });

  it("says that a parent's field hides a child's method", async () => {
    const source = 'class A { go = () => 1 }\nclass B extends A { go() {} }\nnew B().go();';
    expect(await treeOf(source, 'main.js')).toEqual([
      'B.go: a field of A, which hides B.go, so that never runs',
    ]);
  });

  it('does not take a call in the arguments of super for the call through super', async () => {
    const source = `class A { go(n = 0) { return n; } }
      class B extends A { override go() { return super.go(new A().go()); } }
      new B().go();`;
    expect(await treeOf(source)).toEqual([
      'B.go: overrides A.go',
      '  A.go: its own method',
      '  A.go: reached through super',
    ]);
  });

  it('labels a class with no name, and tells a static method from its namesake', async () => {
    const source =
      'const Loud = () => class { static go() {} go() {} };\nconst kind = Loud(); kind.go(); new kind().go();';
    expect(await treeOf(source)).toEqual([
      '(class in Loud).go: a static method of (class in Loud)',
      '(class in Loud).go: its own method',
    ]);
  });

  it('sees through a class with no name in the middle of a chain', async () => {
    const source =
      'class A { go() {} }\nconst loud = (Base) => class extends Base {};\nclass B extends loud(A) {}\nnew B().go();';
    expect(await treeOf(source, 'main.js')).toEqual(['B.go: inherited from A']);
  });

  it('does not put other calls under a method that waits', async () => {
    const source = `class A { async wait() { await 0; this.b(); } b() {} *each() { yield 1; } }
      const a = new A(); const waiting = a.wait(); [...a.each()]; module.exports = waiting;`;
    expect(await treeOf(source)).toEqual([
      'A.wait: its own method',
      'A.each: its own method',
      'A.b: its own method',
    ]);
  });

  it('shows a getter that overrides, and one that is inherited', async () => {
    const source = `class A { get n() { return 1; } set n(_) {} }
      class B extends A { get n() { return super.n + 1; } }
      class C extends A {}
      new C().n = new B().n;`;
    expect(await treeOf(source)).toEqual([
      'B.n: overrides A.n',
      '  A.n: reached through super',
      'C.n: inherited from A',
    ]);
  });

  it('does not say that a borrowed method or a copied one is inherited', async () => {
    const source = `class Cook { pour() {} }
      class Kettle {}
      Kettle.prototype.pour = Cook.prototype.pour;
      new Kettle().pour();
      (0, new Cook().pour)();`;
    expect(await treeOf(source, 'main.js')).toEqual([
      'Cook.pour: borrowed: its `this` is of the class Kettle',
      'Cook.pour: borrowed: its `this` is no Cook',
    ]);
  });

  it('shows which calls throw, also after a wait', async () => {
    const source = `class Jam extends Error {}
      class A { go(n) { if (n) throw new Jam(); } async later() { await 0; throw 'no'; } }
      for (const n of [0, 1]) try { new A().go(n); } catch {}
      module.exports = new A().later().catch(() => {});`;
    expect(await treeOf(source, 'main.js')).toEqual([
      'A.go: its own method',
      'A.go: its own method; throws Jam',
      'A.later: its own method; throws a string',
    ]);
  });

  it('folds a loop of several calls, but keeps the order of others', async () => {
    const source = `class A { x() {} y() { this.x(); } z() {} }
      const a = new A(); outer: for (let n = 0; n < 9; n++) { a.x(); a.y(); continue outer; } a.z(); a.x();`;
    expect((await treeOf(source)).map((line) => line.split(':')[0])).toEqual([
      '(the next 2 calls, 9 times in turn)',
      'A.x',
      'A.y',
      '  A.x',
      'A.z',
      'A.x',
    ]);
  });

  it.each(['xyxyzyz', 'xxyxxyxy', 'xyxyy', 'xyzxyzxyxy', 'xyxyxxyxyx'])(
    'folds %s so that it can be read back',
    async (calls) => {
      const source = `class A { x() {} y() {} z() {} }
        const a = new A(); for (const name of '${calls}') a[name]();`;
      const folded = (await treeOf(source, 'main.js')).map((line) => {
        const [, name, times = 1] = /^A\.(.)(?: x(\d+))?/.exec(line) ?? [];
        return name ? name.repeat(Number(times)) : line;
      });
      let unfolded = '';
      while (folded.length > 0) {
        const line = folded.shift() ?? '';
        const [size, times] = line.match(/\d+/g)?.map(Number) ?? [];
        unfolded += times ? folded.splice(0, size).join('').repeat(times) : line;
      }
      expect(unfolded).toBe(calls);
    },
  );

  it('folds no calls that only look the same once they are cut short', async () => {
    const source = `class A { note(text) {} }
      const a = new A(); for (const n of [1, 2, 2]) a.note('-'.repeat(30) + n + '-'.repeat(30));`;
    expect((await treeOf(source, 'main.js')).map((line) => line.split(':')[0])).toEqual([
      'A.note',
      'A.note x2',
    ]);
  });

  it('keeps a lone argument, however long the names are', async () => {
    const name = 'Very'.repeat(12);
    const [line] = await linesOf(`class ${name} { go(n) {} }\nnew ${name}().go(7);`, 'main.js');
    expect(line).toContain('.go(7)');
  });

  it('numbers the objects of a subclass of Array in the order of making', async () => {
    const source = `class Stack extends Array { top() {} }
      const [first, second] = [new Stack(), new Stack()]; second.top();`;
    expect(await linesOf(source, 'main.js')).toEqual(['Stack.top(): Stack 2; its own method']);
  });

  it('folds no calls that differ in their object or their result', async () => {
    const source = `class A { n = 0; rest() {} next() { return ++this.n; } }
      const [a, b] = [new A(), new A()]; a.rest(); b.rest(); a.next(); a.next();`;
    expect((await linesOf(source)).map((line) => line.split(';')[0])).toEqual([
      'A.rest(): A 1',
      'A.rest(): A 2',
      'A.next() -> 1: A 1',
      'A.next() -> 2: A 1',
    ]);
  });

  it('runs no trap of a list that is a proxy', async () => {
    const source = `const trap = () => { throw new Error('A trap ran.'); };
      class A { take(list) { this.list = list; } }
      new A().take(new Proxy([1], { get: trap, getOwnPropertyDescriptor: trap, getPrototypeOf: trap }));`;
    expect(await treeOf(source, 'main.js', true)).toEqual(['A.take: its own method']);
  });

  it('stops recording at its limit, and says so', async () => {
    jest.replaceProperty(LOOP_LIMIT, 'seconds', Infinity);
    const source =
      'class A { x() {} y(n) { while (n--) this.x(); } }\nfor (let n = 0; n < 1100; n++) new A().y(n % 9);';
    expect((await treeOf(source, 'main.js')).at(-1)).toBe(
      '(The recording stopped after 2000 lines of calls.)',
    );
  });

  it('stops the loop that does not end, and not the one inside it', async () => {
    jest.replaceProperty(LOOP_LIMIT, 'seconds', 0.05);
    const source =
      'class A { go() {\nwhile (true) {\nfor (const n of [1, 2]) n;\n} } }\nnew A().go();';
    await expect(treeOf(source)).rejects.toMatchObject({ place: { line: 2, routine: 'A.go' } });
  });
});
