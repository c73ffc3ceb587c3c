// Which of a student's files may start their program. This only orders them: trying them decides.
import { posix } from 'node:path';
import { decode } from '../../support/encoding';
import type { Files } from '../../support/listing';
import { isBuilt, isSettings, isTest, OTHER_LANGUAGE, type Source } from '../../support/sources';

export const OWN_COMMANDS = 'hanabi.json';
const USUAL_NAME = /^(main|index|app|solution|hanabi|program|cli|run|start|__main__)$/i;
const READING =
  /stdin|(readFileSync|open)\(\s*0|\binput\(|fileinput|Console\.(Read|In\b)|System\.in\b|\bcin\b|scanf/i;

export function hasUsualName(path: string): boolean {
  return USUAL_NAME.test(posix.parse(path).name);
}

export function readsInput(text: string): boolean {
  return READING.test(text);
}

/** The TypeScript, JavaScript and Python files, the likeliest first. */
export function entryPoints(
  sources: readonly Source[],
  files: Files,
): (Source & { isImported: boolean })[] {
  const startLines = [...files]
    .filter(([path]) => posix.basename(path) === 'package.json')
    .flatMap(([, bytes]) => decode(bytes).match(/"(start|main)"\s*:.*/g) ?? []);
  const imports = sources
    .filter((source) => !isTest(source))
    .map((importer) => ({
      importer,
      words: wordsIn(importer.text.match(/(?<=\b(import|require|from)\b).*/g) ?? []),
    }));

  function isImported(source: Source): boolean {
    return imports.some(
      ({ importer, words }) => importer !== source && words.has(posix.parse(source.path).name),
    );
  }
  function likelihoodOf(source: Source): number {
    const isStarted = wordsIn(startLines).has(posix.parse(source.path).name);
    const signsFor = [isStarted, readsInput(source.text), hasUsualName(source.path)];
    const signsAgainst = [isImported(source), isBuilt(source, sources), isTest(source)];
    return signsFor.filter(Boolean).length - signsAgainst.filter(Boolean).length;
  }
  return sources
    .filter((source) => !OTHER_LANGUAGE.test(source.path) && !isSettings(source))
    .map((source) => ({ source, likelihood: likelihoodOf(source) }))
    .sort((a, b) => b.likelihood - a.likelihood || a.source.path.length - b.source.path.length)
    .map(({ source }) => ({ ...source, isImported: isImported(source) }));
}

function wordsIn(lines: readonly string[]): Set<string> {
  return new Set(lines.join(' ').split(/[^\p{L}\p{N}_-]+/u));
}
