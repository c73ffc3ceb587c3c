// A student's jest configuration is a program of theirs. So it runs here, where it is confined.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { fieldOf, isFunction, textField } from '../../../support/fields';
import { isFile, namesIn } from '../../../support/files';
import { fileImported } from '../../../support/imports';
import type { Plan } from './plan';

export type Configuration = Record<string, unknown>;

// These need the student's packages, or change how jest runs and reports.
const OURS =
  /^(preset|transform.*|extensionsToTreatAsEsm|projects|runner|testRunner|testSequencer|testResultsProcessor|watch.*|notify|bail|randomize|cacheDirectory|.*[cC]overage.*)$/;
// The sources are translated already, so whatever ts-jest is asked for is empty.
const TS_JEST = new Proxy({}, { get: () => () => ({}) });
const CONFIG_FLAG = /\bjest\b[^&|;]*\s(?:--config|-c)[= ]["']?([^\s"']+)/;

/** What jest would find if a student typed `npm test` in a folder. Each of its `projects` is one. */
export async function configurationsIn(
  folder: string,
  code: Plan['code'],
): Promise<Configuration[]> {
  const manifest = isFile(join(folder, 'package.json')) && load(join(folder, 'package.json'), code);
  const name =
    CONFIG_FLAG.exec(textField(fieldOf(manifest, 'scripts'), 'test') ?? '')?.[1] ??
    namesIn(folder).find((one) => /^jest\.config\.([cm]?[jt]s|json)$/.test(one));
  const file = resolve(folder, name ?? 'package.json');
  const exported = name ? load(file, code) : fieldOf(manifest, 'jest');
  const given = fieldOf(exported, 'default') ?? exported;
  const found: unknown = await (isFunction(given) ? given() : given);
  const whole = usableIn(found, dirname(file));
  const projects = [fieldOf(found, 'projects')].flat().filter((one) => typeof one === 'object');
  return projects.length > 0 ? projects.map((one) => usableIn(one, whole.rootDir)) : [whole];
}

/** Packages are not installed here, and an empty folder is seldom handed in. */
function usableIn(found: unknown, folder: string): Configuration & { rootDir: string } {
  const own = Object.fromEntries<unknown>(
    Object.entries(found ?? {}).filter(([key]) => !OURS.test(key)),
  );
  const rootDir = resolve(folder, textField(own, 'rootDir') ?? '');
  const isThere = (path: unknown): boolean =>
    existsSync(resolve(rootDir, String(path).replace('<rootDir>', '.')));
  const isOwnFile = (path: unknown): boolean =>
    /^(\.|<rootDir>)/.test(String(path)) || isThere(path);
  for (const key of ['setupFiles', 'setupFilesAfterEnv'])
    own[key] = [own[key] ?? []].flat().filter(isOwnFile);
  return { ...own, rootDir, roots: [own.roots ?? []].flat().filter(isThere) };
}

/** Node loads all but the student's scripts, which are translated. */
function load(file: string, code: Plan['code']): unknown {
  const [translated, beside] = [code[file], createRequire(file)];
  if (translated === undefined) return beside(file);
  const ownRequire = (name: string): unknown => {
    if (name.startsWith('.') || isAbsolute(name))
      return load(fileImported(name, file) ?? beside.resolve(name), code);
    return name.startsWith('ts-jest') ? TS_JEST : require.main?.require(name);
  };
  const module = { exports: {}, require: ownRequire, filename: file, path: dirname(file) };
  const scope = {
    module,
    exports: module.exports,
    require: Object.assign(ownRequire, { resolve: beside.resolve }),
    __filename: file,
    __dirname: module.path,
  };
  Reflect.apply(compileFunction(translated, Object.keys(scope)), undefined, Object.values(scope));
  return module.exports;
}
