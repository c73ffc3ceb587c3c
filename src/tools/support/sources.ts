// Tells a student's own source files from their tests, and from what tools have written.
import { posix } from 'node:path';

export const TYPESCRIPT = /\.[cm]?ts$/i;
export const JAVASCRIPT = /\.[cm]?js$/i;
export const PYTHON = /\.py$/i;
export const OTHER_LANGUAGE =
  /(\.(java|cs|csproj|c|cc|cpp|go|kt|rs|rb|php|swift|scala|hs|pas|dart|gradle)|(^|\/)(pom\.xml|Makefile))$/i;

const TEST_PATH = /(^|[/._-])(tests?|specs?|__tests__)[/._]/i;
const TEST_LIBRARY =
  /^\s*(global )?(using|import|from)\s+(static )?(NUnit|Xunit|Microsoft\.VisualStudio\.TestTools|org\.junit|org\.testng|junit)\b|^\s*\[(Test|TestMethod|Fact)\]/m;
const BUILT_PATH = /(^|\/)(dist|build|out|obj|coverage|htmlcov)\/|\.min\.js$/;
const SETTINGS = /\.(config|d)\.[cm]?[jt]s$|(^|\/)(\.[^/]*|setup\.py|conftest\.py)$/;

export interface Source {
  readonly path: string;
  readonly text: string;
}

/** Whether it is TypeScript or JavaScript. */
export function isScript(path: string): boolean {
  return TYPESCRIPT.test(path) || JAVASCRIPT.test(path);
}

export function isSourcePath(path: string): boolean {
  return [TYPESCRIPT, JAVASCRIPT, PYTHON, OTHER_LANGUAGE].some((ending) => ending.test(path));
}

export function isTest({ path, text }: Source): boolean {
  return TEST_PATH.test(path) || /[a-z]Tests?[./]/.test(path) || TEST_LIBRARY.test(text);
}

export function isBuilt({ path }: Source, all: readonly Source[]): boolean {
  const twin = path.replace(/js$/, 'ts');
  return BUILT_PATH.test(path) || (twin !== path && all.some((other) => other.path === twin));
}

export function isSettings({ path }: Source): boolean {
  return SETTINGS.test(path);
}

/** Students hand in the whole kit. Its tools, lesson and workshop are no part of their solution. */
export function withoutKit(sources: readonly Source[]): Source[] {
  const kitParts = sources
    .filter(({ path, text }) => posix.basename(path) === 'check.js' && text.includes('./checker/'))
    .flatMap(({ path }) =>
      ['check.js', 'checker/', 'lessons/', 'workshop/'].map((part) => posix.join(path, '..', part)),
    );
  return sources.filter(({ path }) => !kitParts.some((part) => path.startsWith(part)));
}

/** What the student has written: the program and its tests. */
export function writtenIn(all: readonly Source[]): Source[] {
  return withoutKit(all).filter((one) => !isBuilt(one, all) && !isSettings(one));
}
