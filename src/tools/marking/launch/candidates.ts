// The programs that a submission may hold.
import { posix } from 'node:path';
import { causeOf } from '../../support/cause';
import { decode } from '../../support/encoding';
import { textField } from '../../support/fields';
import { type Files, sourcesIn } from '../../support/listing';
import {
  isBuilt,
  isTest,
  OTHER_LANGUAGE,
  PYTHON,
  type Source,
  withoutKit,
} from '../../support/sources';
import { entryPoints, hasUsualName, OWN_COMMANDS, readsInput } from './entry-points';
import { FileByFile } from './file-by-file';
import { commonFolder, inShell, nodeWays, pythonWays, type Way } from './ways';

const DEV_STDIN = /(?<=(readFileSync|(?<!\.)\bopen)\(\s*)['"`]\/dev\/stdin['"`]/g;
const BUILD_FILE = /(pom\.xml|Makefile|\.gradle|\.csproj)$/i;

export interface Commands {
  readonly build?: string;
  readonly run?: string;
}

export interface Candidate {
  /** The file or the command. */
  readonly label: string;
  /** Whether a person gave the command. Then it is not compared with others. */
  readonly isOrder: boolean;
  /** Whether it looks like the student's program, so that its failure is worth a word. */
  readonly isLikely: boolean;
  /** Whether it seems to be only a part of a program, or a spec of one. */
  readonly isPart?: boolean;
  readonly ways: readonly Way[];
}

/** The likeliest comes first. */
export function candidatesIn(given: Files, forClass: Commands): Candidate[] {
  const files = process.platform === 'win32' ? withoutDevStdin(given) : given;
  const [own] = [...files]
    .filter(([path]) => posix.basename(path) === OWN_COMMANDS)
    .sort(([a], [b]) => a.length - b.length);
  if (own) {
    const { build, run } = commandsIn(decode(own[1]));
    if (!run) throw new Error(`${OWN_COMMANDS} has no "run" command`);
    return [ordered(run, [inShell(build, run, files, posix.dirname(own[0]))])];
  }
  const sources = withoutKit(sourcesIn(files));
  const fileByFile = new FileByFile(sources);
  const entries = entryPoints(sources, files).map((source) => ({
    label: source.path,
    isOrder: false,
    isPart: source.isImported || (isTest(source) && !readsInput(source.text)),
    isLikely: !isTest(source) && (hasUsualName(source.path) || readsInput(source.text)),
    ways: PYTHON.test(source.path)
      ? pythonWays(source, files)
      : nodeWays(source, files, fileByFile),
  }));
  return [...byCommands(forClass, sources, files), ...entries];
}

/** Windows has no /dev/stdin. To `readFileSync` and to Python's `open`, 0 means the same. */
function withoutDevStdin(files: Files): Files {
  const mended = sourcesIn(files).flatMap(({ path, text }): [string, Uint8Array][] => {
    const same = text.replace(DEV_STDIN, '0');
    return same === text || OTHER_LANGUAGE.test(path) ? [] : [[path, Buffer.from(same)]];
  });
  return new Map([...files, ...mended]);
}

function commandsIn(json: string): Commands {
  try {
    const commands: unknown = JSON.parse(json);
    return { build: textField(commands, 'build'), run: textField(commands, 'run') };
  } catch (error) {
    throw new Error(`${OWN_COMMANDS} could not be read: ${causeOf(error)}`, { cause: error });
  }
}

/** Tests need libraries that are not here, so the first way leaves them out. */
function byCommands(
  { build, run }: Commands,
  sources: readonly Source[],
  files: Files,
): Candidate[] {
  const foreign = sources.filter(({ path }) => OTHER_LANGUAGE.test(path));
  if (!run) return foreign.slice(0, 1).map(withoutCommand);
  const all = foreign.length > 0 ? foreign : sources;
  const testProjects = testProjectsAmong(all);
  const isSpare = (source: Source): boolean =>
    isTest(source) ||
    isBuilt(source, all) ||
    testProjects.some((folder) => source.path.startsWith(folder));
  const proper = all.filter((source) => !isSpare(source));
  const spare = new Set(all.filter((source) => !proper.includes(source)).map(({ path }) => path));
  const withoutSpare = new Map([...files].filter(([path]) => !spare.has(path)));
  const code = proper.filter(({ path }) => !BUILD_FILE.test(path));
  const folders = new Set([proper, code].filter((some) => some.length > 0).map(folderOf));
  const ways = [...folders].map((folder) => inShell(build, run, withoutSpare, folder));
  if (spare.size > 0 || ways.length === 0)
    ways.push(inShell(build, run, files, folderOf(proper.length > 0 ? proper : all)));
  return [ordered(run, ways, foreign.length > 0 || sources.length === 0)];
}

function withoutCommand({ path }: Source): Candidate {
  const prepare = (): never => {
    throw new Error(
      `${path} is not TypeScript, JavaScript or Python, so it needs --run or a ${OWN_COMMANDS}`,
    );
  };
  return ordered(path, [{ files: new Map(), prepare }]);
}

function ordered(label: string, ways: readonly Way[], isLikely = true): Candidate {
  return { label, isOrder: true, isLikely, ways };
}

/** The folders of C# projects that hold tests and no `Main`. Even their other files would clash. */
function testProjectsAmong(sources: readonly Source[]): string[] {
  const projects = sources.flatMap(({ path }) => /^.*\/(?=[^/]*\.csproj$)/.exec(path)?.[0] ?? []);
  return projects.filter((folder) => {
    const own = sources.filter(({ path }) => path.startsWith(folder));
    return own.some(isTest) && !own.some(({ text }) => /\bstatic\b.*\bMain\s*\(/.test(text));
  });
}

function folderOf(sources: readonly Source[]): string {
  return commonFolder(sources.map(({ path }) => path));
}
