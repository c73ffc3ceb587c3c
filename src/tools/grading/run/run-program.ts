import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawn,
  spawnSync,
} from 'node:child_process';
import { once } from 'node:events';
import { Capture } from './capture';
import { explainStartFailure, isPythonStub } from './start-failure';
import { type Finding, FLOOD, type Run } from './verdict';

const IS_WINDOWS = process.platform === 'win32';

// Output must be plain UTF-8, and must not be lost in a buffer if the program has to be stopped.
const PLAIN_OUTPUT = { FORCE_COLOR: undefined, PYTHONUTF8: '1', PYTHONUNBUFFERED: '1' };

/** How to start a program. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Only for a command line that a person wrote for a shell. */
  readonly shell?: boolean;
}

export interface Limits {
  readonly seconds: number;
  /** Asked once, when the time is up: how many more seconds the program may have. */
  readonly overtime?: (seconds: number) => number;
  readonly signal?: AbortSignal;
}

/** Runs a program in bounded time and memory. It throws if it cannot start, or is aborted. */
export async function runProgram(launch: Launch, input: string, limits: Limits): Promise<Run> {
  limits.signal?.throwIfAborted();
  const child = await start(launch);
  let trouble: Finding | undefined;
  const kill = (): void => killWithChildren(child);
  const stop = (reason: Finding): void => {
    trouble ??= reason;
    kill();
  };

  const stdout = new Capture(child.stdout, () => stop(FLOOD));
  const stderr = new Capture(child.stderr);
  const cancelTimer = startTimer(limits, stop);
  limits.signal?.addEventListener('abort', kill);
  // A program may exit without reading. It is judged by what it printed.
  child.stdin.on('error', () => undefined).end(input);

  const closed = once(child, 'close');
  await once(child, 'exit');
  cancelTimer();
  limits.signal?.removeEventListener('abort', kill);
  kill();

  // A child that left the group could hold the pipes open for ever. They get one last read.
  const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
  const grace = setTimeout(() => setImmediate(closePipes), 500);
  await closed;
  clearTimeout(grace);

  limits.signal?.throwIfAborted();
  if (isPythonStub(launch.command, child.exitCode))
    throw explainStartFailure(launch.command, 'it is only a link to the Microsoft Store');
  return {
    stdout: stdout.text,
    stderr: stderr.text,
    trouble: trouble ?? crashOf(child),
    secondsToFirstOutput: stdout.secondsToFirstOutput,
  };
}

async function start({
  command,
  args,
  env,
  ...options
}: Launch): Promise<ChildProcessWithoutNullStreams> {
  try {
    // Detached, it leads a process group of its own, so that its children can be ended with it.
    const child = spawn(command, args, {
      ...options,
      env: { ...process.env, ...PLAIN_OUTPUT, ...env },
      detached: !IS_WINDOWS,
    });
    // With no pid it did not start, and this wait throws the reason.
    if (child.pid === undefined) await once(child, 'spawn');
    return child;
  } catch (error) {
    throw explainStartFailure(command, error);
  }
}

function startTimer({ seconds, overtime }: Limits, stop: (reason: Finding) => void): () => void {
  const timeout: Finding = { verdict: 'timeout', detail: `it still ran after ${seconds} s` };
  let timer = setTimeout(() => {
    timer = setTimeout(stop, 1000 * (overtime?.(seconds) ?? 0), timeout);
  }, 1000 * seconds);
  return () => clearTimeout(timer);
}

function crashOf({ exitCode, signalCode }: ChildProcess): Finding | undefined {
  const cause = signalCode ?? `status ${exitCode}`;
  return exitCode === 0 ? undefined : { verdict: 'crash', detail: `it ended with ${cause}` };
}

function killWithChildren(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null && signalCode === null) {
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { timeout: 5000 });
    }
  } catch {
    // They have all ended already.
  }
  // taskkill may be missing, or may fail. Then at least the program itself is ended.
  child.kill('SIGKILL');
}
