import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type { Finding, Run } from './verdict';

const MAX_OUTPUT_CHARACTERS = 100_000;
const IS_WINDOWS = process.platform === 'win32';
const FLOOD: Finding = { verdict: 'wrong answer', detail: 'it flooded its output' };

/** Runs a command without a shell, in bounded time and memory. It throws if that cannot start. */
export async function runProgram(
  command: string,
  args: readonly string[],
  input: string,
  seconds: number,
): Promise<Run> {
  // Detached, it leads a process group of its own, so that its children can be ended with it.
  const child = spawn(command, args, { detached: !IS_WINDOWS });
  // With no pid it did not start, and this wait throws the reason.
  if (child.pid === undefined) await once(child, 'spawn');

  const kill = (): void => killWithChildren(child);
  process.once('exit', kill);
  let trouble: Finding | undefined;
  const stop = (reason: Finding): void => {
    trouble ??= reason;
    kill();
  };

  const timeout: Finding = { verdict: 'timeout', detail: `it still ran after ${seconds} s` };
  const timer = setTimeout(stop, 1000 * seconds, timeout);
  const stdout = collect(child.stdout, () => stop(FLOOD));
  const stderr = collect(child.stderr, () => undefined);
  // A program may exit without reading. It is judged by what it printed.
  child.stdin.on('error', () => undefined).end(input);

  const closed = once(child, 'close');
  await once(child, 'exit');
  clearTimeout(timer);
  kill();
  process.off('exit', kill);

  // A child that left the group could hold the pipes open for ever.
  const grace = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 500);
  await closed;
  clearTimeout(grace);
  return { stdout: stdout.join(''), stderr: stderr.join(''), trouble: trouble ?? crashOf(child) };
}

/** Keeps the start of what a stream brings, and throws away the rest. */
function collect(stream: Readable, onFlood: () => void): string[] {
  const pieces: string[] = [];
  let room = MAX_OUTPUT_CHARACTERS;
  stream.setEncoding('utf8').on('data', (text: string) => {
    if (room > 0) pieces.push(text.slice(0, room));
    room -= text.length;
    if (room < 0) onFlood();
  });
  return pieces;
}

function crashOf({ exitCode, signalCode }: ChildProcess): Finding | undefined {
  const cause = signalCode ?? `status ${exitCode}`;
  return exitCode === 0 ? undefined : { verdict: 'crash', detail: `it ended with ${cause}` };
}

function killWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
