// `hanabi run`. The program runs in this process, so it has the real streams and sets the status.
import { once } from 'node:events';
import fs from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import ts from 'typescript';
import { compile, ownFilesIn, settingsIn } from '../../tools/classes/compiler/compiler';
import { quietHabitIn } from '../../tools/classes/compiler/python-habits';
import { lineOf } from '../../tools/classes/compiler/syntax';
import { describeExplanation, firstErrorIn } from '../../tools/classes/compiler/type-errors';
import { OwnCode } from '../../tools/classes/recorder/own-code';
import { RecordedProgram } from '../../tools/show/recorded-program';
import { savePage } from '../../tools/show/story-page';
import { readBytes } from '../../tools/support/files';
import { checkPageFile } from '../../tools/support/html';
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

    const config = ts.findConfigFile(dirname(resolve(file)), (name) => fs.existsSync(name));
    const settings = config ? settingsIn(config) : { strict: true, noImplicitOverride: true };
    if (!hasRightTypes(file, settings, io)) return EXIT.faultFound;
    await io.drained();

    const recording = calls || page !== undefined ? new RecordedProgram() : undefined;
    const code = new OwnCode({ ...settings, listener: recording && {} });
    const print =
      recording &&
      divertOutput((text) => {
        const tree = recording.advance(text);
        return calls ? tree : text;
      });
    let failure: string | undefined;
    function fail(error: unknown): never {
      failure = code.describe(error);
      process.exit(EXIT.faultFound);
    }
    // Nothing can wait once the process is ending, so all of this is written at once.
    process.on('exit', (status) => {
      print?.('');
      if (failure !== undefined) process.stderr.write(`${failure}\n`);
      if (!recording || page === undefined) return;
      const ending = failure
        ? `The program stops with an error. ${failure}`
        : `The program ends with status ${status}.`;
      try {
        process.stderr.write(`${savePage(page, recording.story(basename(file), ending))}\n`);
      } catch (error) {
        process.exitCode = io.complain(error);
      }
    });
    process.on(
      'uncaughtException',
      (error) => process.listenerCount('uncaughtException') > 1 || fail(error),
    );

    process.argv = [process.execPath, resolve(file), ...programArgs];
    code.start(file).catch(fail);
    await once(process, 'beforeExit');
    return Number(process.exitCode ?? EXIT.ok);
  },
);

/** Reports the first error, or any line that compiles and cannot be meant. */
function hasRightTypes(file: string, settings: ts.CompilerOptions, io: Io): boolean {
  const options = {
    ...settings,
    lib: ['lib.es2024.d.ts'],
    types: ['node'],
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  const program = compile({ files: [file], options });
  const error = firstErrorIn(program);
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

/** From now on, all that is written to standard output is changed first. It returns such a writer. */
function divertOutput(change: (text: string) => string): (text: string) => void {
  const [write, writeSync] = [process.stdout.write.bind(process.stdout), fs.writeSync];
  let isWriting = false;
  function print(text: string): void {
    // If the output is a file, the stream itself calls writeSync.
    isWriting = true;
    write(change(text));
    isWriting = false;
  }
  process.stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    print(Buffer.from(chunk).toString());
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  fs.writeSync = (fd: number, data: string | NodeJS.ArrayBufferView, ...rest: unknown[]) => {
    if (fd !== 1 || isWriting) return Number(Reflect.apply(writeSync, fs, [fd, data, ...rest]));
    print(typeof data === 'string' ? data : new TextDecoder().decode(data));
    return Buffer.byteLength(data);
  };
  return print;
}
