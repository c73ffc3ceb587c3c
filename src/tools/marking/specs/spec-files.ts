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
const OTHER_RUNNER = /^(node:test|bun:test|vitest|mocha|chai|ava|tape?|uvu|jasmine)(\/|$)/;

export function jestSpecsAmong(sources: readonly Source[], files: Files): Source[] {
  const packages = [...files.keys()].flatMap((path) => {
    const manifest = manifestIn(files, path);
    return ['dependencies', 'devDependencies'].flatMap((list) =>
      Object.keys(fieldOf(manifest, list) ?? {}),
    );
  });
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

/** What a package.json holds, as far as it can be read. For another file, nothing. */
export function manifestIn(files: Files, path: string): object | undefined {
  const bytes = posix.basename(path) === 'package.json' && files.get(path);
  let manifest: unknown;
  if (bytes) problemWith(() => void (manifest = JSON.parse(decode(bytes))));
  return bytes ? { ...(typeof manifest === 'object' && manifest) } : undefined;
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
  return {
    path: file,
    project,
    imports,
    isDoubtful: !isTest({ path, text }),
    given: kitsSpecIn(text),
  };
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
