// `hanabi run`. Node runs the program in a process of its own, with preload.ts loaded before it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { compile, fileAround, ownFilesIn, settingsIn } from '../../tools/classes/compiler/compiler';
import { quietHabitIn } from '../../tools/classes/compiler/python-habits';
import { lineOf } from '../../tools/classes/compiler/syntax';
import { Translator } from '../../tools/classes/compiler/translate';
import { describeExplanation, firstErrorIn } from '../../tools/classes/compiler/type-errors';
import { readBytes } from '../../tools/support/files';
import { checkPageFile } from '../../tools/support/html';
import { packaged } from '../../tools/support/package';
import { EXIT, type Io } from '../io';
import { subcommand } from '../options';

const OPTIONS = {
  calls: { type: 'boolean' },
  page: { type: 'string' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const { calls, page } = values;
    const [file, ...programArgs] = positionals;
    if (!file) throw new Error('run needs a file, as in: hanabi run main.ts');
    if (!/(?<!\.d)\.[cm]?[jt]s$/.test(file))
      throw new Error(`run takes a .ts or .js program, and ${file} is not one`);
    if (calls && page !== undefined) throw new Error('use only one of --calls and --page');
    if (page !== undefined) checkPageFile(page, true);
    readBytes(file);

    const config = fileAround(file, 'tsconfig.json');
    const settings = config ? settingsIn(config) : { strict: true, noImplicitOverride: true };
    if (!hasRightTypes(file, settings, io)) return EXIT.faultFound;
    await io.drained();

    const format = new Translator(settings).formatOf(file);
    const preload = packaged('dist/preload.js');
    // With --import, Node takes the file for an ES module, whatever its name.
    const loading =
      format === 'module' ? ['--import', pathToFileURL(preload).href] : ['--require', preload];
    const order = JSON.stringify({ config, format, calls, page: page && resolve(page) });
    const pageTime = (): unknown => statSync(page ?? file, { throwIfNoEntry: false })?.mtimeMs;
    const before = pageTime();
    const status = await runNode([...loading, resolve(file), ...programArgs], order, io);
    if (page !== undefined && pageTime() === before) io.warn('No page was written.');
    return status;
  },
);

async function runNode(args: readonly string[], order: string, io: Io): Promise<number> {
  const env = { ...io.streams.env, HANABI_RUN: order };
  const child = spawn(process.execPath, ['--enable-source-maps', ...args], {
    stdio: 'inherit',
    env,
  });
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // A terminal sends Ctrl-C to both processes.
    const hasHeard = name === 'SIGINT' && io.streams.stderr.isTTY;
    io.streams.catchSignals(name).addEventListener('abort', () => hasHeard || child.kill(name));
  }
  await once(child, 'exit');
  return child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'];
}

/** Reports the first error, or any line that compiles and cannot be meant. */
function hasRightTypes(file: string, settings: ts.CompilerOptions, io: Io): boolean {
  const options = { ...settings, types: ['node'], moduleDetection: ts.ModuleDetectionKind.Force };
  const program = compile({ files: [file], options });
  const error = firstErrorIn(program);
  if (error?.tree.referencedFiles.some(({ fileName }) => !fileName.endsWith('.d.ts'))) {
    throw new Error(
      'files that are joined by /// <reference> cannot be run; use import and export',
    );
  }
  if (error) {
    io.warn(describeExplanation(relative('.', error.tree.fileName), error.tree.text, error));
    return false;
  }
  for (const tree of ownFilesIn(program)) {
    const habit = quietHabitIn(tree, program.getTypeChecker());
    if (habit)
      io.warn(`${relative('.', tree.fileName)}:${lineOf(habit.node)}: warning: ${habit.hint}`);
  }
  return true;
}
