import { bestConfinement } from '../../../../src/tools/marking/launch/confinement/best-confinement';
import { SeatBelts } from '../../../../src/tools/marking/launch/confinement/seat-belts';
import { BUGS } from '../../../../src/tools/marking/specs/bugs';
import { describeSpecs } from '../../../../src/tools/marking/specs/spec-report';
import { trySpecs } from '../../../../src/tools/marking/specs/try-specs';
import { read } from '../../../support/files';

// This student's program knows one game: a 2 is played on an empty table.
const REPLAY =
  "export class Replay { read(line: string) { return line === 'Play card 0' ? 'Turn: 1, cards: 0, with risk: 0' : undefined; } }";
const SPEC = `import { Replay } from '../src/Replay.js';
  function last(line) { const replay = new Replay(); replay.read('Start new game with deck' + ' R2'.repeat(14)); return replay.read(line); }\n`;
const MISFIT =
  "it('a misfit ends the game', () => expect(last('Play card 0')).toBe('Turn: 1, cards: 0, with risk: 0'));";

const BEST = bestConfinement(false, []);

function reportOn(texts, confinement = BEST) {
  const all = { 'src/replay.ts': REPLAY, ...texts };
  const files = new Map(
    Object.entries(all).map(([path, text]) => [path, Buffer.from(String(text))]),
  );
  return trySpecs(files, { seconds: 5, signal: new AbortController().signal, confinement });
}
const caughtIn = (report) =>
  BUGS.map(({ name }) => name).filter((name) => !report.bugs.missed.includes(name));

it('a spec catches the bugs that change its result, whatever its types and settings', async () => {
  const report = await reportOn({
    'spec/a.spec.ts': `${SPEC}${MISFIT}\nconst n: number = 'no';`,
    'package.json': '{ "type": "module" }',
    'spec/package.json': '{ "a comma": "too many", }',
    'jest.config.js': 'throw 1',
  });
  expect(report?.counts).toEqual({ passed: 1, total: 1 });
  expect(caughtIn(report)).toEqual([
    'a card fits even if it skips a rank',
    'a failed play does not end the game',
    'the last move is not counted as a turn',
  ]);
});

it('a spec catches nothing if it always fails, or asserts nothing', async () => {
  const specs = `it('fails', () => expect(last('Play card 0')).toBe('no'));
    it('is idle', () => { last('Play card 0'); });
    it('agrees with a fault', () => expect(last('Play card 1')).toBeUndefined());`;
  const report = await reportOn({ 'spec/a.spec.ts': SPEC + specs });
  expect(report).toMatchObject({
    counts: { passed: 2, total: 3 },
    failing: [expect.stringMatching(/^fails: Error: expect\(received\).toBe[^\n]*$/)],
    bugs: { failOnOurs: ['agrees with a fault'] },
  });
  expect(caughtIn(report)).toEqual([]);
});

it("a spec of the student's own class passes, even with a mock, and is said not to have been tried", async () => {
  const report = await reportOn({
    'src/dice.ts': 'export const roll = () => 4;',
    'src/dice.test.ts':
      "import { roll } from './dice';\njest.mock('./dice');\nit('is mocked', () => expect(roll()).toBeUndefined());",
  });
  expect(describeSpecs(Object(report))).toEqual([
    'Specs that pass on this program: 1 of 1.',
    'Planted bugs that the specs catch: 0 of 12.',
    expect.stringContaining('were not tried on the bugs: 1.'),
  ]);
});

it('a spec that repeats a move until the game ends catches a bug that never ends it', async () => {
  const report = await reportOn({
    'spec/a.spec.ts': `${SPEC}it('ends', () => {
      const replay = new Replay();
      replay.read('Start new game with deck' + ' R2'.repeat(14));
      while (!replay.read('Tell rank 5 for cards 0'));
    });`,
    'src/replay.ts': "export class Replay { read() { return 'over'; } }",
  });
  expect(caughtIn(report)).toContain('a wrong hint does not end the game');
});

it('a file that cannot be loaded costs no other file, and a helper is no trouble', async () => {
  const report = await reportOn({
    'spec/a.spec.ts': SPEC + MISFIT,
    'spec/b.spec.ts': "\nit('x', () => {",
    'spec/contract.ts': "export const keepsPromises = () => it('x', () => {});",
  });
  expect(report?.troubles).toEqual([
    expect.stringMatching(/^spec.b.spec.ts could not be run: spec.b.spec.ts:2: /),
  ]);
  expect(caughtIn(report)).toHaveLength(3);
});

describe.each([
  ['the best confinement', BEST],
  ['seat belts', new SeatBelts(false)],
])('under %s, a spec does what it does at home', (_, confinement) => {
  const LOST = "'Turn: 1, cards: 0, with risk: 0'";
  it.each([
    [
      'a stored snapshot',
      {
        'spec/a.spec.ts': SPEC + MISFIT.replace(`toBe(${LOST})`, 'toMatchSnapshot()'),
        'spec/__snapshots__/a.spec.ts.snap': `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\nexports['a misfit ends the game 1'] = '"' + ${LOST} + '"';`,
      },
    ],
    [
      'a second export, and a data file in an inner folder',
      {
        'src/replay.ts': '',
        'hanabi/package.json': '{}',
        'hanabi/move.txt': 'Play card 0',
        'hanabi/src/replay.ts': `${REPLAY}\n${SPEC.replace(/.*/, 'export')}`,
        'hanabi/spec/a.spec.ts': `import { last } from '../src/replay';\n${MISFIT.replace("'Play card 0'", "require('fs').readFileSync('move.txt', 'utf8')")}`,
      },
    ],
    [
      'paths, and a mock with @jest/globals',
      {
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
        'src/dice.ts': 'throw new Error();',
        'spec/a.spec.ts': `import { jest } from '@jest/globals';\nimport '@/dice';\n${SPEC.replace('../src', '@')}${MISFIT}\njest.mock('@/dice', () => ({}));`,
      },
    ],
    [
      'a read that is a field, and the name of another runner',
      {
        'src/replay.ts': REPLAY.replace('read(line: string)', 'read = (line: string) =>'),
        'spec/a.spec.ts': `// I tried 'vitest' first.\n${SPEC}${MISFIT}`,
      },
    ],
  ])('with %s', async (_, files) => {
    const report = await reportOn(files, confinement);
    expect(report).toMatchObject({ counts: { passed: 1, total: 1 }, troubles: [] });
    expect(caughtIn(report)).toHaveLength(3);
  });
});

it('a spec that fails by chance catches nothing by that', async () => {
  const spec = `it.each([...Array(20).keys()])('%d', () => { last('Play card 0'); expect(Math.random()).toBeLessThan(0.5); });`;
  expect(caughtIn(await reportOn({ 'spec/a.spec.ts': SPEC + spec }))).toEqual([]);
});

it("an exit costs only its file, and skipped specs and the kit's own are not counted", async () => {
  const report = await reportOn({
    'spec/a.spec.ts': `${SPEC}${MISFIT} it.skip('later', () => {}); it.todo('risk');`,
    'spec/b.spec.ts': "it('ends', () => process.exit(0));",
    'spec/replay.spec.ts': read('docs/kit/spec/replay.spec.ts'),
  });
  expect(report).toMatchObject({
    counts: { passed: 1, total: 1 },
    skipped: ['later', 'risk'],
    troubles: [expect.stringMatching(/^spec.b.spec.ts calls process.exit/)],
  });
  expect(caughtIn(report)).toHaveLength(3);
});

it("nothing that a spec prints or writes passes for jest's report", async () => {
  const forged = JSON.stringify({ failing: [], troubles: [], bugs: { missed: [] } });
  const spec = `it('forges', () => { require('fs').writeSync(1, '\\n${forged}\\n'); process.kill(process.pid); });`;
  const report = await reportOn({ 'a.spec.js': spec, 'hanabi-specs.json': forged });
  expect(report).toEqual({
    failing: [],
    troubles: [expect.stringContaining('jest was cut short')],
  });
});

// A busy computer lengthens the 30 seconds, to at most 600.
it('a spec that hangs is stopped, with the cause', async () => {
  expect(await reportOn({ 'a.spec.js': "it('x', () => { for (;;); });" })).toEqual({
    failing: [],
    troubles: ['jest was cut short: it still ran after 30 s'],
  });
}, 650_000);

it.each([
  [{ 'a.test.js': "const { it } = require('node:test');\nit('x', () => {});" }],
  [
    {
      'test/a.js': "it('x', () => {});",
      'package.json': '{ "devDependencies": { "mocha": "1" } }',
    },
  ],
  [{ 'workshop/a.spec.ts': MISFIT, 'check.js': read('docs/kit/check.js') }],
])('%j holds no specs to run', async (files) => {
  expect(await reportOn(files)).toBeUndefined();
});

it.each([
  ['the time', 'Date.now() + new Date().getTime()'],
  ['a UUID', "parseInt(require('node:crypto').randomUUID().slice(0, 8), 16)"],
  ['a file', "(fs.appendFileSync('log', 'x'), fs.statSync('log').size)"],
])('a spec that depends on %s catches nothing by that', async (_, number) => {
  const specs = [0, 1, 2].map(
    (rest) =>
      `it('${rest}', () => { last('Play card 0'); expect((${number}) % 4).not.toBe(${rest}); });`,
  );
  const report = await reportOn({
    'a.spec.ts': `import fs from 'node:fs';${SPEC.replace('..', '.')}${specs.join('')}`,
  });
  expect(report?.bugs?.failOnOurs.length).toBeLessThan(3);
  expect(caughtIn(report)).toEqual([]);
});

it('a spec may make a folder, and take over a second', async () => {
  const slow = MISFIT.replace(
    '() =>',
    'async () => await new Promise((go) => setTimeout(go, 1100)) ??',
  );
  const report = await reportOn({
    'spec/a.spec.ts': `${SPEC}require('node:fs').mkdirSync('out');${slow}`,
  });
  expect(caughtIn(report)).toHaveLength(3);
});

it.each([
  [
    'jest.config.ts',
    (settings) =>
      `import { preset } from 'ts-jest';\nexport default { ...preset(), ...${settings} };`,
  ],
  ['package.json', (settings) => `{ "jest": ${settings} }`],
])("the student's settings in %s hold", async (name, textWith) => {
  const report = await reportOn({
    [name]: textWith(
      JSON.stringify({
        clearMocks: true,
        roots: ['spec'],
        setupFilesAfterEnv: ['<rootDir>/setup.ts', 'a-package'],
        moduleNameMapper: { '^@/(.*)$': '<rootDir>/src/$1' },
      }),
    ),
    'setup.ts': 'globalThis.spy = jest.fn(); spy();',
    'old/a.spec.ts': "it('is old', () => expect(1).toBe(2));",
    'spec/a.spec.ts': `${SPEC.replace('../src/Replay.js', '@/replay')}${MISFIT}
      it('is cleared', () => expect(spy).not.toHaveBeenCalled());`,
  });
  expect(report).toMatchObject({ counts: { passed: 2, total: 2 }, troubles: [] });
  expect(caughtIn(report)).toHaveLength(3);
});

it('a spec that is refused something is told so', async () => {
  const spec = "it('starts', () => { require('node:child_process').execSync('node -v'); });";
  const report = await reportOn({ 'a.spec.js': spec }, new SeatBelts(false));
  expect(report?.failing).toEqual([expect.stringMatching(/^starts: .*restricted/)]);
});

const A_SPEC = SPEC + MISFIT;
it.each([
  [
    "moduleNameMapper: { '^@/(.*)$': ['<rootDir>/none/$1', '<rootDir>/src/$1'] }",
    { 'spec/a.spec.ts': A_SPEC.replace('../src/Replay.js', '@/replay') },
  ],
  [
    "transform: { '.ts$': ['ts-jest', { tsconfig: { rootDir: 'src' } }] }, roots: ['spec']",
    { 'spec/a.spec.ts': A_SPEC },
  ],
  [
    'fakeTimers: { enableGlobally: true }',
    {
      'spec/a.spec.ts': A_SPEC.replace(
        '() => expect',
        '() => jest.getTimerCount() || jest.runAllTimers() || expect(setTimeout).toHaveProperty("clock") || expect',
      ),
    },
  ],
  [
    'testTimeout: 9000',
    {
      'spec/a.spec.ts': A_SPEC.replace(
        '() => expect',
        "async () => await new Promise((go) => setTimeout(go, last('Play card 1') ? 0 : 5200)) ?? expect",
      ),
    },
  ],
  [
    "testMatch: ['**/checks/*.ts']",
    { 'checks/a.ts': A_SPEC, 'spec/old.spec.ts': "it('is old', () => expect(1).toBe(2));" },
  ],
  [
    "moduleDirectories: ['node_modules', 'src']",
    { 'spec/a.spec.ts': A_SPEC.replace('../src/Replay.js', 'replay') },
  ],
  ["testMatch: ['**/dist/**/*.spec.js']", { 'spec/a.spec.ts': A_SPEC }],
  ["preset: 'ts-jest'", { 'spec/a.spec.ts': A_SPEC.replace('it(', 'it.concurrent(') }],
])('jest reads %s itself', async (settings, files) => {
  const report = await reportOn({
    ...files,
    'jest.config.js': `module.exports = { ${settings} };`,
  });
  expect(report).toMatchObject({ counts: { passed: 1, total: 1 }, troubles: [] });
  expect(caughtIn(report)).toHaveLength(3);
});

const WITH_SETUP = "{ setupFiles: ['<rootDir>/setup.js'] }";
it.each([
  {
    'jest.config.js': `module.exports = { projects: [{ testMatch: ['**/none'] }, ${WITH_SETUP}] };`,
  },
  {
    'jest.config.js': `module.exports = { ...${WITH_SETUP}, roots: ['spec', '<rootDir>/empty'] };`,
  },
  {
    'jest.config.js':
      "module.exports = { rootDir: 'spec', projects: [{ setupFiles: ['../setup.js'] }] };",
  },
  { 'jest.config.js': "module.exports = { setupFiles: [require.resolve('./setup')] };" },
  {
    'jest.config.js': "module.exports = require('./base');",
    'base.json': '{ "setupFiles": ["./setup"] }',
  },
  {
    'jest.config.mjs': `const a = 1; const __dirname = import.meta.dirname; export default { ...${WITH_SETUP}, rootDir: __dirname };`,
  },
  {
    'jest.config.js': "module.exports = { globalSetup: './once.ts' };",
    'once.ts': "export default () => { process.env.READY = 'yes'; };",
  },
  {
    'package.json': '{ "scripts": { "test": "tsc && jest --config config/unit.js" } }',
    'config/unit.js': `module.exports = { ...${WITH_SETUP}, rootDir: '..' };`,
  },
  {
    'jest.config.js': `module.exports = ${WITH_SETUP};`,
    'spec/draft.ts': "it('is a draft', () => expect(1).toBe(2));",
  },
])('%j sets the specs up as at home', async (files) => {
  const report = await reportOn({
    ...files,
    'setup.js': "process.env.READY = 'yes';",
    'spec/a.spec.ts': `${A_SPEC}it('is set up', () => expect(process.env.READY).toBe('yes'));`,
  });
  expect(report).toMatchObject({ counts: { passed: 2, total: 2 }, troubles: [] });
  expect(caughtIn(report)).toHaveLength(3);
});

it("where jest would run no spec, a file runs only if its name is a spec's", async () => {
  const report = await reportOn({
    'jest.config.js': "module.exports = { testMatch: ['**/dist/*.js'] };",
    'spec/a.ts': A_SPEC,
    'notes.ts': "it('is a note', () => expect(1).toBe(2));",
  });
  expect(report?.counts).toEqual({ passed: 1, total: 1 });
});

it('a method that is called describe gives no count of specs', async () => {
  const report = await reportOn({
    'jest.config.js': "module.exports = { testMatch: ['**/spec/*.ts'] };",
    'src/card.ts': "export class Card { describe() { return 'R1'; } }",
  });
  expect(report?.counts).toBeUndefined();
});

it('concurrent specs catch what others do', async () => {
  const waits = "it.concurrent('waits', () => new Promise((go) => setTimeout(go, 20)));";
  const spec = MISFIT.replace('it(', 'it.concurrent(');
  expect(caughtIn(await reportOn({ 'spec/a.spec.ts': SPEC + spec + waits }))).toHaveLength(3);
});

it.each([
  ["require('a-package')", /Cannot find module 'a-package'/],
  ["module.exports = { setupFiles: ['./gone'] }", /gone.* was not found/],
])('the specs run without the configuration %s, and it is said', async (config, cause) => {
  const report = await reportOn({ 'spec/a.spec.ts': A_SPEC, 'jest.config.js': config });
  expect(report).toMatchObject({ counts: { passed: 1 }, troubles: [expect.stringMatching(cause)] });
});
