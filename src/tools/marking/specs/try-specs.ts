import { randomUUID } from 'node:crypto';
import { join, sep } from 'node:path';
import ts from 'typescript';
import { errorIn } from '../../assignment/check/stderr';
import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import { save } from '../../support/files';
import { type Files, sourcesIn } from '../../support/listing';
import { packaged } from '../../support/package';
import { isBuilt, isScript, type Source, withoutKit } from '../../support/sources';
import { translateAll } from '../launch/file-by-file';
import { overtime } from '../launch/overtime';
import { type Conditions, Workplace } from '../launch/workplace';
import { type Plan, type SpecReport, SWAP } from './runner/plan';
import { jestSpecsAmong, manifestsIn, specFileOf } from './spec-files';
import { standIns } from './stand-ins';

const SECONDS = 30;
const RUNNER = packaged('dist/tools/marking/specs/runner');
const MOCKING = /^jest\s*\.(mock|unmock|enableAutomock|disableAutomock)\(/;

/** Runs a submission's jest specs, in a copy. It returns nothing if there are none. */
export async function trySpecs(files: Files, given: Conditions): Promise<SpecReport | undefined> {
  const all = withoutKit(sourcesIn(files)).filter(({ path }) => isScript(path));
  const sources = all.filter((source) => !isBuilt(source, all));
  const specs = jestSpecsAmong(sources, files);
  if (specs.length === 0) return undefined;

  const workplace = new Workplace();
  const { folder } = workplace;
  try {
    workplace.lay(asCommonJs(files));
    const plan: Plan = {
      password: randomUUID(),
      specs: specs.map((spec) => specFileOf(spec, folder, files)),
      code: codeOf(folder, specs, sources),
      ...(await standIns()),
    };
    const planFile = join(folder, '../plan.json');
    save(planFile, JSON.stringify(plan));
    const args = ['--max-old-space-size=1000', join(RUNNER, 'jest-main.js'), planFile];
    const libraries = [RUNNER, packaged('dist/tools/support'), ...foldersOfJest()];
    const start = { command: process.execPath, args, cwd: folder, libraries };
    const run = await workplace.run(start, '', { ...given, seconds: SECONDS, overtime });

    const report = reportIn(run.stdout, plan.password);
    const { trouble, stderr } = run;
    const cause = trouble?.verdict === 'crash' ? errorIn({ stderr, ...trouble }) : trouble?.detail;
    const stopped = cause
      ? [`jest was cut short${report.counts ? ' on the planted bugs' : ''}: ${cause}`]
      : [];
    return {
      ...report,
      failing: report.failing.map((text) => workplace.withOwnPaths(text)),
      troubles: [...report.troubles, ...stopped].map((text) => workplace.withOwnPaths(text)),
    };
  } catch (error) {
    given.signal.throwIfAborted();
    const cause = workplace.withOwnPaths(causeOf(error));
    return { failing: [], troubles: [`jest could not be run: ${cause}`] };
  } finally {
    workplace.remove();
  }
}

/** Every source is translated into CommonJS, so no package.json may say otherwise. */
function asCommonJs(files: Files): Files {
  const copy = new Map(files);
  for (const [path, manifest] of manifestsIn(files))
    copy.set(path, Buffer.from(JSON.stringify({ ...manifest, type: 'commonjs' })));
  return copy;
}

function codeOf(
  folder: string,
  specs: readonly Source[],
  sources: readonly Source[],
): Plan['code'] {
  function runnable(path: string, code: string | Error): string {
    if (code instanceof Error) return `throw new SyntaxError(${JSON.stringify(code.message)});`;
    const hasReplay = /(^|\/)replay\.\w+$/i.test(path) || /\bclass Replay\b/.test(code);
    const isSpec = specs.some((spec) => spec.path === path);
    return withMocksFirst(code) + (hasReplay && !isSpec ? `\n${SWAP}(module);` : '');
  }
  const paths = [...specs, ...sources].map(({ path }) => path);
  const all = [...translateAll(folder, paths, 'commonjs')];
  return Object.fromEntries(all.map(([path, code]) => [join(folder, path), runnable(path, code)]));
}

/** As at home, `jest.mock` runs before the imports. So `jest` cannot come from one of them. */
function withMocksFirst(translated: string): string {
  const code = translated.replace(/\bglobals_\d+\.jest\b/g, 'jest');
  if (!/\bjest\s*\.\w*mock\(/i.test(code)) return code;
  const statements = ts
    .createSourceFile('spec.js', code, ts.ScriptTarget.Latest, true)
    .statements.map((one) => one.getText());
  const isFirst = (text: string): boolean => MOCKING.test(text) || text === '"use strict";';
  return [...statements.filter(isFirst), ...statements.filter((text) => !isFirst(text))].join('\n');
}

/** Jest's packages lie in every node_modules on the way to it, and in those around our own package. */
function foldersOfJest(): string[] {
  const places = [require.resolve('jest'), packaged('.')].flatMap((path) => {
    const parts = path.split(sep);
    return parts.flatMap((part, at) =>
      part === 'node_modules' ? parts.slice(0, at + 1).join(sep) : [],
    );
  });
  return [...new Set([...places, packaged('node_modules')])];
}

function reportIn(stdout: string, password: string): SpecReport {
  const line = stdout.split('\n').findLast((one) => one.startsWith(password));
  const report: unknown = line && JSON.parse(line.slice(password.length));
  const isReport = (value: unknown): value is SpecReport =>
    Array.isArray(fieldOf(value, 'troubles'));
  return isReport(report) ? report : { failing: [], troubles: [] };
}
