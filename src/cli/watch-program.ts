// Inside the process of `hanabi run`: the program's output among its calls, and how it ended.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';
import { describeError, placesOf, stackAsWritten } from '../tools/classes/recorder/error-places';
import { type OwnCode, ownFileAt, shortPathOf } from '../tools/classes/recorder/own-code';
import { PrintedCalls } from '../tools/show/printed-calls';
import { RecordedProgram } from '../tools/show/recorded-program';
import { savePage } from '../tools/show/story-page';
import { causeOf } from '../tools/support/cause';
import { EXIT } from './io';

/** Says how a program ended: with its status, or with the error that nobody caught. */
type Farewell = (status: number, failure?: string) => void;

/** An error that the program does not handle itself is given as `file:line`. */
export function watchProgram(code: OwnCode, farewell?: Farewell): void {
  Error.prepareStackTrace = (error, frames) => {
    const stack = [Error.prototype.toString.call(error), ...frames.map(String)].join('\n    at ');
    return stackAsWritten(stack, (where) => ({ file: where, code: code.codeAt(where) }));
  };
  const ownPlace = (where: string): { file: string } | undefined => {
    const file = ownFileAt(where);
    return file ? { file: shortPathOf(file) } : undefined;
  };
  let failure: string | undefined;
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') > 0) return;
    failure = describeError(error, placesOf(error, ownPlace));
    process.exit(EXIT.faultFound);
  });
  // Node would wrap what is no Error, and so lose its line.
  process.on('unhandledRejection', (reason) => {
    if (process.listenerCount('unhandledRejection') === 1) throw reason;
  });
  // Nothing can wait once the process is ending, so all of this is written at once.
  process.on('exit', (status) => {
    farewell?.(status, failure);
    if (failure !== undefined) process.stderr.write(`${failure}\n`);
  });
}

export function printCalls(): Farewell {
  const recording = new PrintedCalls();
  let lastLine = '';
  const print = divert(process.stdout, (text) => recording.advance(text) + lastLine);
  // The calls so far must reach the screen before a line on stderr does.
  divert(process.stderr, (text) => {
    print('');
    return text;
  });
  return (_, failure) => {
    if (recording.remark && !failure) lastLine = `(${recording.remark})\n`;
    print('');
    lastLine = '';
  };
}

export function writePage(page: string): Farewell {
  const title = basename(process.argv[1] ?? '');
  const recording = new RecordedProgram();
  for (const stream of [process.stdout, process.stderr]) {
    divert(stream, (text) => {
      recording.write(text);
      return text;
    });
  }
  return (status, failure) => {
    const ending = failure
      ? `The program stops with an error. ${failure}`
      : `The program ends with status ${status}.`;
    try {
      process.stderr.write(`${savePage(page, recording.story(title, ending))}\n`);
    } catch (error) {
      process.stderr.write(`hanabi: ${causeOf(error)}\n`);
      process.exitCode = EXIT.cannotRun;
    }
  };
}

/** From now on, all that is written to a stream is changed first. It returns such a writer. */
function divert(
  stream: NodeJS.WriteStream & { fd: number },
  change: (text: string) => string,
): (text: string) => void {
  const [write, writeSync] = [stream.write.bind(stream), fs.writeSync];
  let isWriting = false;
  function print(text: string): void {
    // If the output is a file, the stream itself calls writeSync.
    isWriting = true;
    write(change(text));
    isWriting = false;
  }
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    print(Buffer.from(chunk).toString());
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  fs.writeSync = (fd: number, data: string | NodeJS.ArrayBufferView, ...rest: unknown[]) => {
    if (fd !== stream.fd || isWriting)
      return Number(Reflect.apply(writeSync, fs, [fd, data, ...rest]));
    print(typeof data === 'string' ? data : new TextDecoder().decode(data));
    return Buffer.byteLength(data);
  };
  syncBuiltinESMExports();
  return print;
}
