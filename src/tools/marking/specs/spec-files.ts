// Which of a student's files are jest specs, and how they are run at home.
import { dirname, join, posix, resolve } from 'node:path';
import ts from 'typescript';
import { fileAround, settingsIn } from '../../classes/compiler/compiler';
import { problemWith } from '../../support/cause';
import { decode } from '../../support/encoding';
import { fieldOf } from '../../support/fields';
import type { Files } from '../../support/listing';
import { readPackaged } from '../../support/package';
import { isTest, type Source } from '../../support/sources';
import { commonFolder } from '../launch/ways';
import type { SpecFile } from './runner/plan';

const SPEC_NAME = /\.(spec|test)\.\w+$/;
const DECLARES_A_SPEC = /(?<![\w.])(it|test|describe)(\.\w+)*\s*[(`<]/;
const LISTS_OF_PACKAGES = ['dependencies', 'devDependencies'];
const OTHER_RUNNER = /^(node:test|bun:test|vitest|mocha|chai|ava|tape?|uvu|jasmine)(\/|$)/;

export function jestSpecsAmong(sources: readonly Source[], files: Files): Source[] {
  const packages = [...manifestsIn(files).values()].flatMap((manifest) =>
    LISTS_OF_PACKAGES.flatMap((list) => Object.keys(fieldOf(manifest, list) ?? {})),
  );
  const isAnother = (name: string): boolean => OTHER_RUNNER.test(name);
  const hasJest = packages.some((name) => name.includes('jest'));
  // Mocha's specs need import nothing.
  if (packages.some(isAnother) && !hasJest) return [];
  const namesItsOwn = [...files].some(
    ([path, bytes]) =>
      /(jest\.config\.\w+|package\.json)$/.test(path) && /test(Match|Regex)/.test(decode(bytes)),
  );
  return sources.filter(
    (one) =>
      (isTest(one) || namesItsOwn) &&
      (SPEC_NAME.test(one.path) ? /\w\s*\(/ : DECLARES_A_SPEC).test(one.text) &&
      !ts
        .preProcessFile(one.text, true, true)
        .importedFiles.some(({ fileName }) => isAnother(fileName)),
  );
}

/** What each package.json holds, as far as it can be read. */
export function manifestsIn(files: Files): Map<string, object> {
  const manifests = new Map<string, object>();
  for (const [path, bytes] of files) {
    if (posix.basename(path) !== 'package.json') continue;
    let manifest: unknown;
    problemWith(() => void (manifest = JSON.parse(decode(bytes))));
    manifests.set(path, { ...(typeof manifest === 'object' && manifest) });
  }
  return manifests;
}

/** `folder` holds a copy of the `files`. */
export function specFileOf({ path, text }: Source, folder: string, files: Files): SpecFile {
  const file = join(folder, path);
  const [manifest, config] = ['package.json', 'tsconfig.json'].map((name) =>
    fileAround(file, name, folder),
  );
  const project = manifest
    ? dirname(resolve(manifest))
    : join(folder, commonFolder([...files.keys()]));
  const imports = config ? importSettingsIn(config) : undefined;
  const isDoubtful = !isTest({ path, text });
  return { path: file, project, imports, isDoubtful, given: kitsSpecIn(text) };
}

function importSettingsIn(config: string): SpecFile['imports'] {
  const settings = settingsIn(config);
  const [baseUrl, pathsBase] = ['baseUrl', 'pathsBasePath'].map((name) => settings[name]);
  const base = [baseUrl, pathsBase].find((one) => typeof one === 'string') ?? dirname(config);
  const mappings = Object.entries(settings.paths ?? {}).map(
    ([name, targets]): [string, string[]] => [
      `^${name.replace(/[^\w*]/g, '\\$&').replace('*', '(.*)')}$`,
      targets.map((target) => resolve(base, target).replace('*', '$$1')),
    ],
  );
  return { moduleNameMapper: Object.fromEntries(mappings), modulePaths: baseUrl ? [base] : [] };
}

/** Its name, if it is there and unchanged but for its layout. */
function kitsSpecIn(text: string): string[] {
  const [spec, name] = /^it\('(.*?)'.*/ms.exec(readPackaged('docs/kit/spec/replay.spec.ts')) ?? [];
  const plain = (code = ''): string => code.replace(/\W/g, '');
  return name && plain(text).includes(plain(spec)) ? [name] : [];
}
