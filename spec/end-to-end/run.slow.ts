import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { scratchFiles } from '../support/files';
import { itOnUnix, MAIN, node, startNode } from '../support/processes';

const file = scratchFiles();

describe('hanabi run', () => {
  it('gives the program its input, shows its output among its calls, and keeps its status', () => {
    file('echo.ts', 'export class Echo { say(text: string) { console.log(text); } }');
    const main = file(
      'main.ts',
      `import { text } from 'node:stream/consumers';
      import { createRequire } from 'node:module';
      import { Echo } from './echo.js';
const require = createRequire(import.meta.url);
      new Echo().say(await text(process.stdin));
      process.exit(require('node:os') ? 3 : 0);`,
    );
    expect(node([MAIN, 'run', '--calls', main], 'hi')).toEqual({
      stdout: expect.stringMatching(/^ {2}Echo.say\('hi'\) +Echo 1; its own method\n {4}\| hi\n$/),
      stderr: '',
      status: 3,
    });
  });

  it('runs nothing after a type error, and gives a hint', () => {
    expect(node([MAIN, 'run', file('bad.ts', 'console.log(1);\nconst n: int = 1;')])).toEqual({
      stdout: '',
      stderr: expect.stringMatching(/bad.ts:2\n.*Hint: `int` is Python/s),
      status: 1,
    });
  });

  it('names the line that throws', () => {
    const main = file('throws.js', 'if (require.main === module)\n  setTimeout(() => null.x);');
    expect(node([MAIN, 'run', main])).toMatchObject({
      stderr: expect.stringContaining('throws.js:2: '),
      status: 1,
    });
  });

  it.each([[[]], [['--calls']]])('names the line that throws a text, with %j', (options) => {
    const main = file('text.ts', "class A { go() {\n1;\nthrow 'oops';\n} }\nnew A().go();");
    expect(node([MAIN, 'run', ...options, main]).stderr).toMatch(/text.ts:3: oops\n$/);
  });

  it('names the line that throws a plain object in an async function', () => {
    const main = file('later.js', 'async function main() {\nthrow { code: 4 };\n}\nmain();');
    expect(node([MAIN, 'run', main])).toMatchObject({
      stderr: expect.stringMatching(/later.js:2: \{ code: 4 \}\n$/),
      status: 1,
    });
  });

  it('runs an override without its word, with a note, unless a tsconfig.json asks for the word', () => {
    const main = file(
      'word/main.ts',
      'class A { go() {} }\nclass B extends A { go() {} }\nconsole.log(1);',
    );
    expect(node([MAIN, 'run', main])).toEqual({
      stdout: '1\n',
      stderr: expect.stringMatching(/main.ts:2: note: .*`override`/),
      status: 0,
    });
    file('word/tsconfig.json', '{ "compilerOptions": { "noImplicitOverride": true } }');
    expect(node([MAIN, 'run', main])).toMatchObject({ stdout: '', status: 1 });
  });

  it.each([
    ['.ts', "import { Card } from './Cards';\nimport { PlayCard } from 'hanabi-oop';"],
    ['.mjs', "import { Card } from './Cards';\nimport { PlayCard } from 'hanabi-oop';"],
    ['.js', "const { Card } = require('./Cards');\nconst { PlayCard } = require('hanabi-oop');"],
  ])(
    'runs what Node would not, in a %s file: another letter case, await at the top, and hanabi-oop',
    (ending, imports) => {
      file('cards.ts', 'export class Card { rank = 1; }');
      const main = file(
        `lenient${ending}`,
        `${imports}\nconsole.log(String(new PlayCard(await new Card().rank)));`,
      );
      expect(node([MAIN, 'run', main])).toEqual({ stdout: 'Play card 1\n', stderr: '', status: 0 });
    },
  );

  it('names the line of TypeScript that throws in an ES module, and says that a call threw after it printed', () => {
    const main = file(
      'late.mts',
      'interface Unused {}\n\nclass A { go() { console.log(1);\nthrow new RangeError("no"); } }\nnew A().go();',
    );
    expect(node([MAIN, 'run', '--calls', main])).toEqual({
      stdout: expect.stringMatching(/A.go\(\) .*\n +\| 1\n +\(A.go throws RangeError\)\n$/),
      stderr: expect.stringMatching(/late.mts:4: no\n$/),
      status: 1,
    });
  });

  it("takes the library from the student's target", () => {
    const main = file('new/main.ts', 'export const both = (a: Set<number>) => a.intersection(a);');
    file('new/tsconfig.json', '{ "compilerOptions": { "target": "esnext" } }');
    expect(node([MAIN, 'run', main])).toEqual({ stdout: '', stderr: '', status: 0 });
    file('new/tsconfig.json', '{ "compilerOptions": { "target": "es2022" } }');
    expect(node([MAIN, 'run', main]).stderr).toContain("'intersection' does not exist");
  });

  it('names the line as it was written, in a printed stack too, however often garbage is collected', () => {
    const player = `import { ScriptedPlayer } from 'hanabi-oop';\n\ninterface Unused {}
      export class Tired extends ScriptedPlayer { override move(cmd) {\nif (this.board.turn === 4) throw new Error('tired');\nreturn super.move(cmd); } }`;
    const args = [
      '--gc-global',
      MAIN,
      '--calls',
      '--player',
      file('tired.ts', player),
      'docs/examples/first-game.in',
    ];
    expect(node(args).stderr).toContain('tired.ts:5: ');
    const main = file('stack.ts', 'interface Unused {}\n\n\nconsole.log(new Error().stack);');
    expect(node([MAIN, 'run', main]).stdout).toContain('stack.ts:4:');
  });

  it('tells a program of prototypes that only classes are shown', () => {
    const main = file(
      'old.js',
      'function Saw() {}\nSaw.prototype.use = () => console.log("rasp");\nnew Saw().use();',
    );
    expect(node([MAIN, 'run', '--calls', main]).stdout).toMatch(
      /^ +\| rasp\n\(.*Only classes are shown.*\)\n$/,
    );
  });

  itOnUnix('says that there is no page after Ctrl-C', async () => {
    const main = file('waits.js', 'console.log("ready"); require("fs").readFileSync(0);');
    const child = startNode(MAIN, 'run', '--page', file('page.html'), main);
    child.stdout.once('data', () => child.kill('SIGINT'));
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ stderr, status }).toEqual({ stderr: 'No page was written.\n', status: 130 });
  });

  it('refuses another language', () => {
    expect(node([MAIN, 'run', 'main.py'])).toMatchObject({
      stderr: expect.stringContaining('.ts or .js'),
      status: 2,
    });
  });
});
