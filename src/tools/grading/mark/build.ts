import { chmodSync, rmSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { type Launch, runProgram } from '../run/run-program';
import { linesOf } from '../run/verdict';
import { ModuleKind } from 'typescript';
import { translate } from '../../classes/typescript';
import { causeOf } from '../../support/cause';
import { textField } from '../../support/fields';
import { save } from '../../support/files';
import type { Files } from './files';
import { findPython } from './python';
import { commonFolder, entryPoints, findSources, type Source, textOf } from './sources';

const OWN_COMMANDS = 'hanabi.json';
const BUILD_SECONDS = 180;
const MAX_ENTRY_POINTS = 3;

export interface Commands {
  readonly build?: string;
  readonly run?: string;
}

/** One way to start a submission, with what to call it in the table of marks. */
export interface Start {
  readonly label: string;
  readonly launch: Launch;
}

/** Copies a submission into a folder and builds it there. It throws the reason if it cannot. */
export async function build(
  files: Files,
  folder: string,
  forClass: Commands,
  signal: AbortSignal,
): Promise<Start[]> {
  for (const [path, bytes] of files) {
    save(join(folder, path), bytes);
    chmodSync(join(folder, path), 0o755);
  }
  const [own] = [...files.keys()]
    .filter((path) => posix.basename(path) === OWN_COMMANDS)
    .sort((a, b) => a.length - b.length);
  if (own) return withCommands(commandsIn(textOf(files, own)), join(folder, dirname(own)), signal);

  const { language = 'none', sources = [] } = findSources(files) ?? {};
  const entries = entryPoints(sources, files).slice(0, MAX_ENTRY_POINTS);
  if (language === 'python') return entries.map((entry) => pythonStart(entry, folder));
  if (language === 'node') {
    const isTypeScript = entries[0]?.path.endsWith('.ts');
    if (isTypeScript) buildTypeScript(sources, entries, files, folder);
    return entries
      .filter(({ path }) => isTypeScript || !path.endsWith('.ts'))
      .map((entry) => nodeStart(entry, folder));
  }
  if (forClass.run && files.size > 0)
    return withCommands(forClass, join(folder, commonFolder(sources)), signal);
  if (language === 'other') {
    throw new Error(
      `${entries[0]?.path} is not TypeScript, JavaScript or Python, so it needs --run or a ${OWN_COMMANDS}`,
    );
  }
  const names = [...files.keys()].slice(0, 3).join(', ');
  throw new Error(
    files.size > 0 ? `no program was found among its files, such as ${names}` : 'it holds no files',
  );
}

function commandsIn(json: string): Commands {
  try {
    const commands: unknown = JSON.parse(json);
    return { build: textField(commands, 'build'), run: textField(commands, 'run') };
  } catch (error) {
    throw new Error(`${OWN_COMMANDS} could not be read: ${causeOf(error)}`, { cause: error });
  }
}

/** These commands go to a shell as they were written. No name of a student's file is put into them. */
async function withCommands(
  { build, run }: Commands,
  cwd: string,
  signal: AbortSignal,
): Promise<Start[]> {
  if (!run) throw new Error(`${OWN_COMMANDS} has no "run" command`);
  const inShell = (command: string): Launch => ({ command, args: [], cwd, shell: true });
  if (build) {
    const { stdout, stderr, trouble } = await runProgram(inShell(build), '', {
      seconds: BUILD_SECONDS,
      signal,
    });
    const said = linesOf(stderr + stdout)
      .slice(0, 10)
      .join('\n');
    if (trouble) throw new Error(`it could not be built: ${said || trouble.detail}`);
  }
  return [{ label: run, launch: inShell(run) }];
}

function nodeStart({ path }: Source, folder: string): Start {
  const file = join(folder, path.replace(/\.ts$/, '.js'));
  // Reading extra certificates can double the time that Node takes to start.
  const env = { NODE_EXTRA_CA_CERTS: undefined };
  return {
    label: path,
    launch: { command: process.execPath, args: [file], cwd: dirname(file), env },
  };
}

/** A file that imports with `from .` belongs to a package, and must be run as a module. */
function pythonStart({ path, text }: Source, folder: string): Start {
  const file = join(folder, path);
  const { dir, name } = posix.parse(path);
  const args = /^\s*from \./m.test(text) ? ['-m', `${posix.basename(dir)}.${name}`] : [file];
  const env = { PYTHONPATH: [dirname(file), dirname(dirname(file))].join(delimiter) };
  const cwd = args[0] === '-m' ? dirname(dirname(file)) : dirname(file);
  return { label: path, launch: { command: findPython(), args, cwd, env } };
}

/** Types are not checked, since the type packages that a student installed are not here. */
function buildTypeScript(
  sources: readonly Source[],
  entries: readonly Source[],
  files: Files,
  folder: string,
): void {
  const isModule = sources.some(({ text }) => text.includes('import.meta'));
  for (const path of files.keys())
    if (posix.basename(path) === 'package.json') rmSync(join(folder, path));
  save(join(folder, 'package.json'), JSON.stringify({ type: isModule ? 'module' : 'commonjs' }));

  const options = {
    module: isModule ? ModuleKind.ESNext : ModuleKind.CommonJS,
    useDefineForClassFields: false,
    rewriteRelativeImportExtensions: true,
  };
  for (const source of sources.filter(({ path }) => path.endsWith('.ts'))) {
    try {
      const code = translate(source.path, source.text, options).replace(/^#!.*/, '');
      // The wrapper lets a program use `await` outside any function.
      const isWrapped = !isModule && entries.includes(source);
      save(
        join(folder, source.path.replace(/ts$/, 'js')),
        isWrapped ? `(async () => {${code}\n})();` : code,
      );
    } catch (error) {
      throw new Error(`it could not be built: ${causeOf(error)}`, { cause: error });
    }
  }
}
