import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { runCLI } from 'jest';
import type { Configuration } from './configuration';
import type { SpecFile } from './plan';
import { SpecRun } from './spec-run';
import { Snapshot } from './snapshot';

const QUIETLY = { silent: true, watchman: false, passWithNoTests: true };
const START = process.cwd();
const HANDED_IN = new Snapshot(START);

export interface SpecResult {
  /** Its number in its file. */
  readonly at: number;
  /** It is the same in each run. */
  readonly id: string;
  readonly name: string;
  readonly status: string;
  /** Why it failed. */
  readonly message: string;
  readonly usesReplay: boolean;
  readonly milliseconds: number;
}

export interface FileResult {
  readonly specs: readonly SpecResult[];
  readonly trouble?: string;
}

/** Lets jest run one of a student's spec files, as `npm test` would at home. */
export async function runFile(
  file: SpecFile,
  own: Configuration,
  specRun: SpecRun,
): Promise<FileResult> {
  SpecRun.current = specRun;
  process.chdir(START);
  HANDED_IN.restore();
  process.chdir(file.project);
  const config = JSON.stringify({
    ...file.imports,
    rootDir: START,
    ...own,
    moduleNameMapper: { ...file.imports?.moduleNameMapper, ...(own.moduleNameMapper ?? {}) },
    testEnvironment: require.resolve('./jest-environment'),
    transform: { '\\.[cm]?[jt]s$': require.resolve('./jest-transformer') },
    resolver: require.resolve('./jest-resolver'),
    haste: { forceNodeFilesystemAPI: true },
    reporters: [],
    noStackTrace: true,
    testTimeout: specRun.milliseconds ?? own.testTimeout,
  });
  const argv = { $0: '', _: [file.path], config, runInBand: true, runTestsByPath: true, ci: true };
  const { results } = await runCLI({ ...argv, ...QUIETLY }, [START]);
  const { testResults = [], testExecError } = results.testResults[0] ?? {};

  const path = relative(START, file.path);
  if (specRun.hasExited)
    return { specs: [], trouble: `${path} calls process.exit, so its specs do not count` };
  // A file that loads and has no spec of its own is a helper, such as a contract.
  const error = testExecError?.message;
  if (error !== undefined && !error.includes('must contain at least one test'))
    return { specs: [], trouble: `${path} could not be run: ${firstLineOf(error)}` };
  const specs = testResults.map(({ fullName: name, status, duration, failureMessages }, at) => ({
    at,
    name,
    status,
    message: firstLineOf(failureMessages[0] ?? ''),
    milliseconds: duration ?? 0,
    // Two specs may have one name.
    id: `${at} ${name}`,
    usesReplay: specRun.readers.has(at) || specRun.readers.has(-1),
  }));
  return { specs: specs.filter(({ at }) => !file.given.includes(testResults[at]?.title ?? '')) };
}

export function firstLineOf(message: string): string {
  return stripVTControlCharacters(message).trim().replace(/\n.*/s, '');
}
