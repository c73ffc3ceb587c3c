// A student's jest configuration is a program of theirs. So it runs here, where it is confined.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { fieldOf, isFunction } from '../../../support/fields';
import { isFile, namesIn } from '../../../support/files';
import { fileImported } from '../../../support/imports';
import type { Plan } from './plan';

export type Configuration = Record<string, unknown>;

// These need the student's packages, or change how jest runs and reports.
const OURS =
  /^(preset|transform.*|extensionsToTreatAsEsm|projects|runner|testRunner|testSequencer|testResultsProcessor|globalSetup|globalTeardown|watch.*|notify|bail|randomize|cacheDirectory|.*[cC]overage.*)$/;
// The sources are translated already, so whatever ts-jest is asked for is empty.
const TS_JEST = new Proxy({}, { get: () => () => ({}) });

/** What jest would find in the folder in which a student types `npm test`. */
export async function configurationIn(project: string, code: Plan['code']): Promise<Configuration> {
  const name = namesIn(project).find((one) => /^jest\.config\.([cm]?[jt]s|json)$/.test(one));
  const manifest = join(project, 'package.json');
  const exported = name
    ? load(join(project, name), code)
    : isFile(manifest) && fieldOf(load(manifest, code), 'jest');
  const given = fieldOf(exported, 'default') ?? exported;
  const found: unknown = await (isFunction(given) ? given() : given);
  const own = Object.fromEntries<unknown>(
    Object.entries(found ?? {}).filter(([key]) => !OURS.test(key)),
  );
  const rootDir = resolve(project, typeof own.rootDir === 'string' ? own.rootDir : '');
  const isOwnFile = (path: unknown): boolean =>
    /^(\.|<rootDir>)/.test(String(path)) || isFile(resolve(rootDir, String(path)));
  for (const key of ['setupFiles', 'setupFilesAfterEnv'])
    own[key] = [own[key] ?? []].flat().filter(isOwnFile);
  return { ...own, rootDir };
}

function load(file: string, code: Plan['code']): unknown {
  const translated = code[file];
  if (translated === undefined) return JSON.parse(readFileSync(file, 'utf8').trim());
  const module = { exports: {} };
  const ownRequire = (name: string): unknown => {
    const own = fileImported(name, file);
    if (own) return load(own, code);
    return name.startsWith('ts-jest') ? TS_JEST : require.main?.require(name);
  };
  const scope = { module, exports: module.exports, require: ownRequire, __dirname: dirname(file) };
  Reflect.apply(compileFunction(translated, Object.keys(scope)), undefined, Object.values(scope));
  return module.exports;
}
