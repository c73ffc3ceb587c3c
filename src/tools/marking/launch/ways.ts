// The ways to build and start a program. Each is tried only if the one before it fails.
import { delimiter, join, posix } from 'node:path';
import { linesOf } from '../../assignment/check/verdict';
import { decode } from '../../support/encoding';
import type { Files } from '../../support/listing';
import { JAVASCRIPT, PYTHON, type Source, TYPESCRIPT } from '../../support/sources';
import { bundle } from './bundle';
import type { Start } from './confinement/confinement';
import type { FileByFile } from './file-by-file';
import { findPython } from './python';
import type { Conditions, Workplace } from './workplace';

const BUILD_SECONDS = 180;

export interface Way {
  readonly files: Files;
  /** Builds the program in a workplace that holds the files. It throws the reason if it cannot. */
  readonly prepare: (workplace: Workplace, conditions: Conditions) => Start | Promise<Start>;
}

/** These commands go to a shell as they were written. No name of a student's file is put into them. */
export function inShell(build: string | undefined, run: string, files: Files, inner: string): Way {
  async function prepare(workplace: Workplace, conditions: Conditions): Promise<Start> {
    const start = { command: run, args: [], cwd: join(workplace.folder, inner), shell: true };
    if (!build) return start;
    const forBuild = { ...conditions, seconds: BUILD_SECONDS };
    const built = await workplace.run({ ...start, command: build }, '', forBuild);
    if (!built.trouble) return start;
    const said = linesOf(built.stderr + built.stdout).slice(0, 10);
    throw new Error(`it could not be built: ${said.join('\n') || built.trouble.detail}`);
  }
  return { files, prepare };
}

/** What Node cannot load as it is, such as an import through `paths`, may work as one bundle. */
export function nodeWays({ path }: Source, given: Files, fileByFile: FileByFile): Way[] {
  // esbuild reads only UTF-8.
  const files = new Map(given);
  for (const [name, bytes] of given)
    if (TYPESCRIPT.test(name)) files.set(name, Buffer.from(decode(bytes)));
  const hasSettings = foldersAround(path).some((folder) =>
    files.has(posix.join(folder, 'tsconfig.json')),
  );
  const builders = [
    (folder: string) =>
      JAVASCRIPT.test(path) ? join(folder, path) : fileByFile.build(folder, path),
    ...(hasSettings ? [true, false] : [false]).map(
      (obeys) => (folder: string) => bundle(folder, path, obeys),
    ),
  ];
  return builders.flatMap((builder) =>
    foldersAround(path).map((cwd) => ({
      files,
      prepare: async ({ folder }: Workplace) => ({
        command: process.execPath,
        args: [await builder(folder)],
        argsForErrors: ['--enable-source-maps'],
        cwd: join(folder, cwd),
      }),
    })),
  );
}

/** A file that imports with `from .` belongs to a package, and must be run as a module. */
export function pythonWays({ path, text }: Source, files: Files): Way[] {
  const isModule = /^\s*from \./m.test(text);
  return foldersAround(path).map((cwd) => ({
    files,
    prepare({ folder }) {
      const module = posix.relative(cwd, path).replace(PYTHON, '').replaceAll('/', '.');
      const searched = foldersAround(path).map((inner) => join(folder, inner));
      return {
        command: findPython(),
        args: isModule ? ['-m', module] : [join(folder, path)],
        cwd: join(folder, cwd),
        env: { PYTHONPATH: searched.join(delimiter), PYTHONDONTWRITEBYTECODE: '1' },
      };
    },
  }));
}

/** The folders from which a student may have started a file: its own, and those above it. */
export function foldersAround(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAround(folder)];
}

/** The deepest folder that holds all these files. */
export function commonFolder(paths: readonly string[]): string {
  const holdsAll = (folder: string): boolean =>
    paths.every((path) => path.startsWith(`${folder}/`));
  return foldersAround(paths[0] ?? '').find(holdsAll) ?? '.';
}
