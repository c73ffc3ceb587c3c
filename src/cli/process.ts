import { setMaxListeners } from 'node:events';
import { createReadStream, fstatSync } from 'node:fs';
import { constants } from 'node:os';
import { Interrupted, runCommand, type Streams, type Subcommand } from './io';

const streams: Streams = {
  // Node passes a directory off as empty input. Read as a file, it gives the error.
  get stdin() {
    return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  catchSignals(...names) {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    for (const name of names) {
      process.once(name, () => controller.abort(new Interrupted(128 + constants.signals[name])));
    }
    return controller.signal;
  },
};

/** Runs a command as this process. */
export async function runAsProcess(run: Subcommand): Promise<void> {
  process.exitCode = await runCommand(run, process.argv.slice(2), streams);
}
