import { Exam } from '../../../../src/tools/marking/mark/exam';
import { noteOf } from '../../../../src/tools/marking/mark/feedback';
import { NamedCases } from '../../../../src/tools/marking/mark/part';
import { scoreSubmission } from '../../../../src/tools/marking/mark/score-submission';
import { SeatBelts } from '../../../../src/tools/marking/launch/confinement/seat-belts';
import { findPython } from '../../../../src/tools/marking/launch/python';
import { read } from '../../../support/files';

// An exam of one example, worth 15 points, keeps the number of processes small.
const LINE = 'Turn: 1, cards: 0, with risk: 0\n';
const examples = [{ name: 'echo', input: LINE, output: LINE }];
const exam = new Exam(
  [new NamedCases('level 1', { isOne: true, ignoresRisk: false }, 15, examples)],
  examples,
);
const ECHO = "process.stdout.write(require('node:fs').readFileSync(0));";
const WRONG = `process.stdin; console.log('${LINE.trim()}0');`;
const NODE = `"${process.execPath}"`;

function mark(texts, commands = {}) {
  const files = new Map(
    Object.entries(texts).map(([path, text]) => [path, Buffer.from(String(text))]),
  );
  return scoreSubmission(
    { name: 'student', id: '', read: () => ({ files, problems: [] }) },
    {
      exam,
      seconds: 60,
      signal: new AbortController().signal,
      rubric: [],
      confinement: new SeatBelts(true),
      ...commands,
    },
  );
}

function hasPython() {
  try {
    return Boolean(findPython());
  } catch {
    return false;
  }
}

describe('the program is found, built and run', () => {
  it.each([
    ['задание 1/run.js', { 'задание 1/run.js': ECHO, 'задание 1/test/main.js': '' }],
    [
      'src/main.js',
      { 'src/main.js': `require('fs').readFileSync('a.json'); ${ECHO}`, 'a.json': '' },
    ],
    [
      'main.js',
      { 'main.js': `require('fs').mkdirSync('logs'); require('fs').mkdirSync('../up'); ${ECHO}` },
    ],
    [
      'src/start.ts',
      {
        'draft.ts': 'class {',
        'src/io.ts':
          "import { text } from 'node:stream/consumers';\nexport const read = () => text(process.stdin);",
        'src/start.ts':
          "import { read } from './IO.js';\nconsole.log(await read(), import.meta.url && '');",
      },
    ],
    [
      'main.ts',
      {
        'main.ts': "import '@/echo';",
        'lib/echo.config.ts': ECHO,
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*.config"] } } }',
      },
    ],
  ])('from %s', async (program, files) => {
    expect(await mark(files)).toMatchObject({ status: 'marked', score: 15, program });
  });

  it("by the student's tsconfig.json, which decides whether a bare field exists", async () => {
    const files = {
      'main.ts': `class Card { rank?: number; }\nif ('rank' in new Card()) ${ECHO}`,
      'tsconfig.json': '{ "compilerOptions": { "target": "es2022" } }',
    };
    expect(await mark(files)).toMatchObject({ score: 15, program: 'main.ts' });
  });

  it('file by file, so that each file is what it is at home', async () => {
    const files = {
      'src/main.ts': `import './data/helper.js';\nif (/main.js$/.test(process.argv[1])) ${ECHO}`,
      'src/data/helper.ts':
        "if (require.main === module) console.log('self-test');\nrequire('fs').readFileSync(`${__dirname}/hand.txt`);",
      'src/data/helper.js': 'throw "an old build";',
      'src/data/hand.txt': '5',
    };
    expect(await mark(files)).toMatchObject({ score: 15, program: 'src/main.ts' });
  });

  it('without the whole of a test project', async () => {
    const build = `${NODE} -e "process.exit(+fs.existsSync('../Checks1/Properties/AssemblyInfo.cs'))"`;
    const files = {
      'Game/Game.csproj': '',
      'Game/Program.cs': ECHO,
      'Checks1/Checks1.csproj': '',
      'Checks1/Rules.cs': 'using NUnit.Framework;',
      'Checks1/Properties/AssemblyInfo.cs': '',
    };
    expect(await mark(files, { build, run: `${NODE} Program.cs` })).toMatchObject({ score: 15 });
  });

  it('with an input that /dev/stdin can open', async () => {
    expect(await mark({ 'main.js': ECHO.replace('(0)', "('/dev/stdin')") })).toMatchObject({
      score: 15,
    });
  });

  (hasPython() ? it : it.skip).each([
    [
      'a b/solve.py',
      { 'a b/solve.py': 'import game\ngame.run(input())', 'a b/game.py': 'run = print' },
    ],
    [
      'pack/main.py',
      { 'pack/main.py': 'from .game import run\nrun(input())', 'pack/game.py': 'run = print' },
    ],
  ])('from %s, if this computer has Python', async (program, files) => {
    expect(await mark(files)).toMatchObject({ score: 15, program });
  });

  it('by the commands for the class, in the folder of its sources, without its tests', async () => {
    const build = `${NODE} -e "fs.copyFileSync('Main.java', 'built'); process.exit(+fs.existsSync('Rules.java'))"`;
    const files = {
      'a/b/Main.java': ECHO,
      'a/b/Rules.java': 'import org.junit.Test;',
      'report/main.js': ECHO,
    };
    const run = `${NODE} built`;
    expect(await mark(files, { build, run })).toMatchObject({ score: 15, program: run });
  });

  it('by its own commands, which come first', async () => {
    const files = { 'a/hanabi.json': JSON.stringify({ run: `${NODE} code` }), 'a/code': ECHO };
    expect(await mark(files, { run: 'exit 1' })).toMatchObject({ score: 15 });
  });
});

it('a type error is named, and changes no score', async () => {
  const marked = await mark({ 'main.ts': `${ECHO}\nconst n: number = '';`, 'draft.ts': 'class {' });
  expect(marked).toMatchObject({ score: 15 });
  expect(noteOf(marked)).toMatch(/^type errors, which change no score: 1, first at main.ts:2: /);
});

it('a second program that cannot be built is named by its own path', async () => {
  const marked = await mark({ 'main.ts': WRONG, 'src/index.ts': 'process.stdin; class {' });
  expect(noteOf(marked)).toContain('may be meant, but it could not be built: src/index.ts:1: ');
});

it('a crash names the line of the TypeScript', async () => {
  const marked = await mark({
    'main.ts': 'interface A {\n  a: 1;\n}\n\nprocess.stdin;\nthrow new Error();',
  });
  expect(Object(marked).reason).toContain('main.ts:6');
});

describe('of several programs', () => {
  it('the best is marked, and its rival is named', async () => {
    expect(noteOf(await mark({ 'main.js': WRONG, 'second.js': ECHO }))).toBe(
      'second.js was marked, but results also come from main.js',
    );
  });

  it("a compiled copy and the kit's workshop are no rivals", async () => {
    const kit = { 'check.js': read('docs/kit/check.js'), 'workshop/main.ts': ECHO };
    expect(noteOf(await mark({ ...kit, 'src/main.ts': ECHO, 'dist/main.js': ECHO }))).toBe('');
  });

  it('a broken one is named, if the marked one has faults', async () => {
    expect(noteOf(await mark({ 'old.js': WRONG, 'main.ts': 'class {' }))).toContain('main.ts:1');
  });
});

describe('a submission is not marked', () => {
  it.each([
    [{}, 'it holds no files'],
    [{ 'essay.pdf': '' }, 'no program was found among its files, such as essay.pdf'],
    [{ 'Main.java': '' }, 'Main.java is not TypeScript, JavaScript or Python, so it needs --run'],
    [{ 'main.ts': '\nclass {' }, 'it could not be built: main.ts:2: '],
    [
      { 'main.js': 'require("lodash")' },
      "main.js could not be started: Error: Cannot find module 'lodash'",
    ],
    [{ 'main.js': '', 'game.js': '' }, 'no program printed a result; tried main.js, game.js'],
    [
      { 'hanabi.json': '{ "build": "exit 3", "run": "x" }' },
      'it could not be built: it ended with status 3',
    ],
    [{ 'hanabi.json': '{' }, 'hanabi.json could not be read'],
  ])('if it holds %j', async (files, reason) => {
    const result = await mark(files);
    expect(result.status).toBe('not marked');
    expect(noteOf(result)).toContain(reason);
    expect(JSON.stringify(result)).not.toContain('hanabi-');
  });
});
