// Finds a student's program among their files.
import { posix } from 'node:path';
import { isKitChecker, isUntouchedStarter } from '../kit/kit';
import { decode } from '../../support/encoding';
import type { Files } from './files';

const LANGUAGES = {
  node: /\.(ts|[cm]?js)$/i,
  python: /\.py$/i,
  other:
    /(\.(java|cs|csproj|c|cc|cpp|go|kt|rs|rb|php|swift|scala|hs|pas|dart|gradle)|(^|\/)(pom\.xml|Makefile))$/i,
};
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|coverage)\//i;
const NOT_PROGRAM =
  /\.(spec|test|config|d)\.\w+$|(^|\/)(test_[^/]*|[^/]*_test|setup|conftest)\.py$/i;
const BUILT = /(^|\/)(dist|build|out)\/.*js$/;
const USUAL_NAME = /^(main|index|app|solution|hanabi|program|cli|__main__)$/i;
const READS_INPUT = /stdin|readFileSync\(0|\binput\(|fileinput|open\(0/;

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Sources {
  readonly language: string;
  readonly sources: readonly Source[];
}

/** The source files of the language that the student wrote the most of, without their tests. */
export function findSources(files: Files): Sources | undefined {
  const all = [...files.keys()].filter((path) => !NOT_PROGRAM.test(path));
  // A student may have called their whole project "test".
  return (
    mostWritten(
      all.filter((path) => !TEST_FOLDER.test(path)),
      files,
    ) ?? mostWritten(all, files)
  );
}

function mostWritten(candidates: readonly string[], files: Files): Sources | undefined {
  const hasTypeScript = candidates.some((path) => path.endsWith('.ts'));
  const paths = candidates.filter((path) => !(hasTypeScript && isBuilt(path, files)));
  const [most] = Object.entries(LANGUAGES)
    .map(([language, ending]) => ({
      language,
      sources: paths
        .filter((path) => ending.test(path))
        .map((path) => ({ path, text: textOf(files, path) }))
        .filter((source) => !isKitChecker(source)),
    }))
    .filter(({ sources }) => sources.length > 0)
    .sort((a, b) => sizeOf(b.sources) - sizeOf(a.sources));
  return most;
}

/** The files that may start the program, the likeliest first. */
export function entryPoints(sources: readonly Source[], files: Files): Source[] {
  const manifests = [...files.keys()].filter((path) => posix.basename(path) === 'package.json');
  const startLines = manifests.flatMap(
    (path) => textOf(files, path).match(/"(start|main)"\s*:.*/g) ?? [],
  );
  const imports = sources.map((importer) => ({
    importer,
    lines: importer.text.match(/^.*\b(import|require|from)\b.*/gm) ?? [],
  }));

  function likelihoodOf(source: Source): number {
    const { name } = posix.parse(source.path);
    const mentions = (line: string): boolean => line.split(/[^\p{L}\p{N}_-]+/u).includes(name);
    const isImported = imports.some(
      ({ importer, lines }) => importer !== source && lines.some(mentions),
    );
    return (
      (startLines.some(mentions) ? 3 : 0) +
      (READS_INPUT.test(source.text) ? 3 : 0) +
      (USUAL_NAME.test(name) ? 2 : 0) -
      (isImported ? 4 : 0)
    );
  }
  return sources
    .map((source) => ({ source, likelihood: likelihoodOf(source) }))
    .sort((a, b) => b.likelihood - a.likelihood || a.source.path.length - b.source.path.length)
    .map(({ source }) => source);
}

/** The deepest folder that holds all these files. */
export function commonFolder(sources: readonly Source[]): string {
  let folder = posix.dirname(sources[0]?.path ?? '');
  while (folder !== '.' && !sources.every(({ path }) => path.startsWith(`${folder}/`)))
    folder = posix.dirname(folder);
  return folder;
}

export function textOf(files: Files, path: string): string {
  return decode(files.get(path) ?? new Uint8Array());
}

/** JavaScript that the compiler wrote may be out of date. */
function isBuilt(path: string, files: Files): boolean {
  return BUILT.test(path) || (path.endsWith('.js') && files.has(path.replace(/js$/, 'ts')));
}

function sizeOf(sources: readonly Source[]): number {
  const own = sources.filter((source) => !isUntouchedStarter(source));
  return own.reduce((sum, { text }) => sum + text.length, 0);
}
