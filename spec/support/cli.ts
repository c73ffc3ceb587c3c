import { Readable, Writable } from 'node:stream';
import { hanabi as command } from '../../src/cli/hanabi';
import { runCommand } from '../../src/cli/io';

/** A stream whose every write fails, as on a full disk or a closed pipe. */
export const failing = (code) =>
  new Writable({
    write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })),
  });

/** Runs a command inside the spec. `screen` is stdout and stderr together, in order. */
export async function runInside(run, args, input: string | Buffer = '', streams = {}) {
  const seen = { stdout: '', stderr: '', screen: '' };
  const into = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        seen[name] += chunk;
        seen.screen += chunk;
        done();
      },
    });
  const status = await runCommand(run, args, {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: into('stdout'),
    stderr: into('stderr'),
    env: {},
    catchSignals: () => new AbortController().signal,
    ...streams,
  });
  return { ...seen, status };
}

export async function hanabi(args, input?, streams?) {
  const { stdout, stderr, status } = await runInside(command, args, input, streams);
  return { stdout, stderr, status };
}

/** What a usage error looks like: one line, and status 2. */
export async function expectRefusal(args, cause) {
  const { stdout, stderr, status } = await hanabi(args);
  expect(stdout).toBe('');
  expect(status).toBe(2);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
}
