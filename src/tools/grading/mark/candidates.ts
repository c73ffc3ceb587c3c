// The programs that a submission may hold, and the ways to start each.
import { delimiter, join, posix } from 'node:path';
import { causeOf } from '../../support/cause';
import { decode } from '../../support/encoding';
import { textField } from '../../support/fields';
import { type Files, sourcesIn } from '../../support/listing';
import {
  isBuilt,
  isTest,
  JAVASCRIPT,
  OTHER_LANGUAGE,
  PYTHON,
  type Source,
  TYPESCRIPT,
  withoutKit,
} from '../../support/sources';
import { type Launch, runProgram } from '../run/run-program';
import { linesOf } from '../run/verdict';
import { bundle } from './bundle';
import { entryPoints, hasUsualName, OWN_COMMANDS, readsInput } from './entry-points';
import { findPython } from './python';

const BUILD_SECONDS = 180;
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
  /** A way is tried only if the one before it failed. */
  readonly ways: readonly Way[];
}

export interface Way {
  readonly files: Files;
  /** Builds the program in a folder that holds the files. It throws the reason if it cannot. */
  readonly prepare: (folder: string, signal: AbortSignal) => Launch | Promise<Launch>;
}

/** The likeliest comes first. */
export function candidatesIn(files: Files, forClass: Commands): Candidate[] {
  const [own] = [...files]
    .filter(([path]) => posix.basename(path) === OWN_COMMANDS)
    .sort(([a], [b]) => a.length - b.length);
  if (own) {
    const { build, run } = commandsIn(decode(own[1]));
    if (!run) throw new Error(`${OWN_COMMANDS} has no "run" command`);
    return [
      {
        label: run,
        isOrder: true,
        isLikely: true,
        ways: [inShell(build, run, files, posix.dirname(own[0]))],
      },
    ];
  }
  const sources = withoutKit(sourcesIn(files));
  const entries = entryPoints(sources, files).map((source) => ({
    label: source.path,
    isOrder: false,
    isLikely: !isTest(source) && (hasUsualName(source.path) || readsInput(source.text)),
    ways: PYTHON.test(source.path) ? pythonWays(source, files) : nodeWays(source, files),
  }));
  return [...byCommands(forClass, sources, files), ...entries];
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
  const [first] = foreign;
  if (!run) {
    const prepare = (): never => {
      throw new Error(
        `${first?.path} is not TypeScript, JavaScript or Python, so it needs --run or a ${OWN_COMMANDS}`,
      );
    };
    return first
      ? [
          {
            label: first.path,
            isOrder: true,
            isLikely: true,
            ways: [{ files: new Map(), prepare }],
          },
        ]
      : [];
  }
  const all = first ? foreign : sources;
  const proper = all.filter((source) => !isTest(source) && !isBuilt(source, all));
  const spare = new Set(all.filter((source) => !proper.includes(source)).map(({ path }) => path));
  const withoutSpare = new Map([...files].filter(([path]) => !spare.has(path)));
  const code = proper.filter(({ path }) => !BUILD_FILE.test(path));
  const folders = new Set([proper, code].filter((some) => some.length > 0).map(commonFolder));
  const ways = [...folders].map((folder) => inShell(build, run, withoutSpare, folder));
  if (spare.size > 0 || ways.length === 0)
    ways.push(inShell(build, run, files, commonFolder(proper.length > 0 ? proper : all)));
  return [
    { label: run, isOrder: true, isLikely: first !== undefined || sources.length === 0, ways },
  ];
}

/** These commands go to a shell as they were written. No name of a student's file is put into them. */
function inShell(build: string | undefined, run: string, files: Files, inner: string): Way {
  async function prepare(folder: string, signal: AbortSignal): Promise<Launch> {
    const launch = { args: [], cwd: join(folder, inner), shell: true };
    const built =
      build &&
      (await runProgram({ ...launch, command: build }, '', { seconds: BUILD_SECONDS, signal }));
    if (built && built.trouble) {
      const said = linesOf(built.stderr + built.stdout)
        .slice(0, 10)
        .join('\n');
      throw new Error(`it could not be built: ${said || built.trouble.detail}`);
    }
    return { ...launch, command: run };
  }
  return { files, prepare };
}

function nodeWays({ path }: Source, given: Files): Way[] {
  // esbuild reads only UTF-8.
  const files = new Map(
    [...given].map(([name, bytes]) => [
      name,
      TYPESCRIPT.test(name) ? Buffer.from(decode(bytes)) : bytes,
    ]),
  );
  const hasSettings = foldersAround(path).some((folder) =>
    files.has(posix.join(folder, 'tsconfig.json')),
  );
  const builders = [
    ...(JAVASCRIPT.test(path) ? [(folder: string) => join(folder, path)] : []),
    ...(hasSettings ? [true, false] : [false]).map(
      (obeys) => (folder: string) => bundle(folder, path, obeys),
    ),
  ];
  return builders.flatMap((builder) =>
    foldersAround(path).map((cwd) => ({
      files,
      prepare: async (folder: string) => ({
        command: process.execPath,
        args: ['--enable-source-maps', await builder(folder)],
        cwd: join(folder, cwd),
        // Reading extra certificates can double the time that Node takes to start.
        env: { NODE_EXTRA_CA_CERTS: undefined, ...ownHome(folder) },
      }),
    })),
  );
}

/** A file that imports with `from .` belongs to a package, and must be run as a module. */
function pythonWays({ path, text }: Source, files: Files): Way[] {
  const isModule = /^\s*from \./m.test(text);
  return foldersAround(path).map((cwd) => ({
    files,
    prepare(folder) {
      const module = posix.relative(cwd, path).replace(PYTHON, '').replaceAll('/', '.');
      const PYTHONPATH = foldersAround(path)
        .map((inner) => join(folder, inner))
        .join(delimiter);
      return {
        command: findPython(),
        args: isModule ? ['-m', module] : [join(folder, path)],
        cwd: join(folder, cwd),
        env: { PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1', ...ownHome(folder) },
      };
    },
  }));
}

/** A lecturer's command keeps the real home, where its tools have their settings. */
function ownHome(folder: string): NodeJS.ProcessEnv {
  return { HOME: join(folder, '..'), USERPROFILE: join(folder, '..') };
}

/** The folders from which a student may have started a file: its own, and those above it. */
function foldersAround(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAround(folder)];
}

/** The deepest folder that holds all these files. */
function commonFolder(sources: readonly Source[]): string {
  const holdsAll = (folder: string): boolean =>
    sources.every(({ path }) => path.startsWith(`${folder}/`));
  return foldersAround(sources[0]?.path ?? '').find(holdsAll) ?? '.';
}
