// A process of its own, in a copy of a submission: node jest-main.js SPEC... -- REPLAY...
// It writes its report after each of its two runs, since the second may never end.
import { createRequire } from 'node:module';
import { basename, relative, resolve } from 'node:path';
import { runCLI } from 'jest';
import { readText, save } from '../../support/files';
import { BUGS, standInFor } from './bugs';
import { REPORT_FILE, type SpecReport } from './spec-report';

const [RIGHT, RIGHT_AGAIN, USELESS] = [
  'our solution',
  'our solution again',
  'a Replay that only throws',
];
const VERSIONS = new Map([
  [RIGHT, resolve('../stand-ins', standInFor())],
  ...BUGS.map((bug) => [bug.name, resolve('../stand-ins', standInFor(bug))] as const),
  [RIGHT_AGAIN, resolve('../stand-ins', standInFor())],
  [USELESS, ''],
]);

interface SpecResult {
  /** It is the same in each run. */
  readonly id: string;
  readonly name: string;
  readonly status: string;
  /** Which stand-in it ran on, if any. */
  readonly version: string | undefined;
}

async function main(specs: readonly string[], replays: readonly string[]): Promise<void> {
  const own = await runJest(specs, specs, 5000);
  const passing = own.results.filter(({ status }) => status === 'passed');
  const report: SpecReport = {
    counts:
      own.results.length > 0 ? { passed: passing.length, total: own.results.length } : undefined,
    failing: own.results.filter(({ status }) => status === 'failed').map(({ name }) => name),
    troubles: own.troubles,
  };
  save(REPORT_FILE, JSON.stringify(report));

  const harnesses = specs.map((spec) => `${spec}.harness.js`);
  specs.forEach((spec) => save(`${spec}.harness.js`, harnessFor(spec, replays)));
  const { results } = replays.length > 0 ? await runJest(harnesses, specs, 1000) : { results: [] };
  const passOn = (version: string): Set<string> =>
    new Set(
      results
        .filter((one) => one.version === version && one.status === 'passed')
        .map(({ id }) => id),
    );
  const [right, again, useless] = [passOn(RIGHT), passOn(RIGHT_AGAIN), passOn(USELESS)];
  // A spec that passes on a useless Replay does not use it. One that passes only once is no evidence.
  const sound = [...right].filter((id) => again.has(id) && !useless.has(id));
  const isMissed = (bug: string): boolean => {
    const passed = passOn(bug);
    return sound.every((id) => passed.has(id));
  };
  const bugs = {
    missed: BUGS.map(({ name }) => name).filter(isMissed),
    untried: passing.filter(({ id }) => replays.length === 0 || useless.has(id)).length,
    failOnOurs: passing
      .filter(({ id }) => replays.length > 0 && !right.has(id))
      .map(({ name }) => name),
  };
  if (report.counts ?? sound.length > 0) save(REPORT_FILE, JSON.stringify({ ...report, bugs }));
}

/** Starting a spec file is slow, so one file runs the student's on every version of our solution. */
function harnessFor(spec: string, replays: readonly string[]): string {
  return `for (const [version, standIn] of ${JSON.stringify([...VERSIONS])}) describe(version, () => {
  const load = () => (standIn ? require(standIn) : { Replay: class { read() { throw new Error(); } } });
  const replace = () => ${JSON.stringify(replays)}.forEach((file) => jest.resetModules().doMock(file, load));
  replace();
  beforeAll(replace);
  try { require(${JSON.stringify(spec)}); } catch {}
});`;
}

async function runJest(
  files: readonly string[],
  specs: readonly string[],
  testTimeout: number,
): Promise<{ results: SpecResult[]; troubles: string[] }> {
  // The files are JavaScript already. Only `jest.mock` needs more: it must be moved above the imports.
  const mocking = specs.filter((spec) => readText(spec).includes('jest.mock('));
  const babel = [
    createRequire(require.resolve('jest')).resolve('babel-jest'),
    { babelrc: false, configFile: false },
  ];
  const config = JSON.stringify({
    rootDir: process.cwd(),
    testRegex: '.',
    transform: Object.fromEntries(
      mocking.map((spec) => [`${basename(spec).replace(/\W/g, '.')}$`, babel]),
    ),
    resolver: require.resolve('./jest-resolver'),
    reporters: [],
    testTimeout,
  });
  const flags = { runInBand: true, runTestsByPath: true, silent: true, watchman: false, ci: true };
  const { testResults } = (
    await runCLI({ $0: '', _: [...files], config, ...flags }, [process.cwd()])
  ).results;

  const seen = new Map<string, number>();
  const results = testResults.flatMap(({ testFilePath, testResults: tests }) =>
    tests.map(({ ancestorTitles, title, status }) => {
      const at = files === specs ? -1 : ancestorTitles.findLastIndex((one) => VERSIONS.has(one));
      const [version, name] = [
        ancestorTitles[at],
        [...ancestorTitles.slice(at + 1), title].join(' '),
      ];
      const id = `${files.indexOf(testFilePath)} ${name}`;
      // Two specs may have one name.
      const count = (seen.get(`${version} ${id}`) ?? 0) + 1;
      seen.set(`${version} ${id}`, count);
      return { id: `${id} ${count}`, name, status, version };
    }),
  );
  // A file that loads and has no spec of its own is a helper, such as a contract.
  const troubles = testResults.flatMap(({ testFilePath, testExecError }) =>
    testExecError && !testExecError.message.includes('must contain at least one test')
      ? `${relative('.', testFilePath)} could not be run: ${testExecError.message.trim().split('\n')[0]}`
      : [],
  );
  return { results, troubles };
}

const paths = process.argv.slice(2);
const [specs, replays] = [
  paths.slice(0, paths.indexOf('--')),
  paths.slice(paths.indexOf('--') + 1),
];
// A spec may leave a timer running.
void main(specs, replays).then(() => process.exit(0));
