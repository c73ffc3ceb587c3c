import { PARTS } from '../../../../src/tools/grading/mark/exam';
import { markSubmission } from '../../../../src/tools/grading/mark/marker';
import { findPython } from '../../../../src/tools/grading/mark/python';
import { noteOf } from '../../../../src/tools/grading/mark/sheet';
import { findSources } from '../../../../src/tools/grading/mark/sources';
import { read } from '../../../support/files';

// An exam of one question, worth 15 points, keeps the number of processes small.
const exam = [
  {
    part: PARTS[0],
    cases: [{ level: 'level 1', name: 'echo', questions: [{ input: 'hi\n', output: 'hi\n' }] }],
  },
] as const;
const ECHO = "process.stdout.write(require('node:fs').readFileSync(0));";
const NODE = `"${process.execPath}"`;

const filesOf = (files) =>
  new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(String(text))]));
const mark = (files, commands = {}) =>
  markSubmission(
    { name: 'student', id: '', read: () => filesOf(files) },
    { exam, seconds: 60, signal: new AbortController().signal, ...commands },
  );

function hasPython() {
  try {
    return Boolean(findPython());
  } catch {
    return false;
  }
}

describe('the program is found, built and run', () => {
  it.each([
    ['задание 1/src/run.js', { 'задание 1/src/run.js': ECHO, 'задание 1/test/main.js': 'oops(' }],
    ['test/main.js', { 'test/main.js': ECHO }],
    ['go.js', { 'main.js': 'module.exports = "reads stdin";', 'go.js': ECHO }],
    [
      'src/start.ts',
      {
        'package.json': '{ "type": "module" }',
        'dist/start.js': 'console.log("stale")',
        'src/index.ts':
          "import { text } from 'node:stream/consumers';\nexport const read = (): Promise<string> => text(process.stdin);",
        'src/start.ts': "import { read } from './index.js';\nconsole.log(await read());",
      },
    ],
    [
      'main.ts',
      {
        'main.ts':
          "import fs from 'node:fs';\nif (import.meta.url) console.log(fs.readFileSync(0, 'utf8'));",
      },
    ],
  ])('from %s', async (program, files) => {
    expect(await mark(files)).toMatchObject({ status: 'marked', score: 15, program });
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

  it('by the commands for the class, in the folder of its sources', async () => {
    const commands = {
      build: `${NODE} -e "fs.copyFileSync('Main.java', 'built')"`,
      run: `${NODE} built`,
    };
    expect(await mark({ 'a/b/Main.java': ECHO, 'notes.txt': '' }, commands)).toMatchObject({
      score: 15,
    });
  });

  it('by its own commands, which come first', async () => {
    const files = { 'a/hanabi.json': JSON.stringify({ run: `${NODE} code` }), 'a/code': ECHO };
    expect(await mark(files, { run: 'exit 1' })).toMatchObject({ score: 15 });
  });
});

it("Python beside the kit's untouched starter is taken for Python", () => {
  const kit = ['check.js', 'src/main.ts', 'src/replay.ts'].map((path) => [
    `kit/${path}`,
    read(`docs/kit/${path}`),
  ]);
  const files = {
    ...Object.fromEntries(kit),
    'kit/checker/cli/io.js': ECHO,
    'kit/main.py': 'input()',
  };
  expect(findSources(filesOf(files))?.language).toBe('python');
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
