import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { MAX_CHARACTERS, Redirection } from './redirection';
import { explainStartFailure, isPythonStub } from './start-failure';
import { FLOOD, type Ruling, type Run } from './verdict';

const IS_WINDOWS = process.platform === 'win32';

// Output must be plain UTF-8, and must not be lost in a buffer if the program has to be stopped.
const PLAIN_OUTPUT = { FORCE_COLOR: undefined, PYTHONUTF8: '1', PYTHONUNBUFFERED: '1' };

/** How to start a program. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** The variables that it gets beside `env`, if not all of ours. */
  readonly inherited?: NodeJS.ProcessEnv;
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
  const files = new Redirection(input);
  try {
    const child = await start(launch, files);
    const run = await watch(child, files, limits);
    limits.signal?.throwIfAborted();
    if (!isPythonStub(launch.command, child.exitCode)) return run;
    throw explainStartFailure(launch.command, 'it is only a link to the Microsoft Store');
  } finally {
    files.close();
  }
}

async function watch(child: ChildProcess, files: Redirection, limits: Limits): Promise<Run> {
  const started = performance.now();
  let trouble: Ruling | undefined;
  let secondsToFirstOutput: number | undefined;
  const kill = (): void => killWithChildren(child);
  function look(): void {
    if (files.bytesPrinted > 0) secondsToFirstOutput ??= (performance.now() - started) / 1000;
    if (files.isFlooded) kill();
  }

  const looking = setInterval(look, 10);
  const stopTimer = startTimer(limits, (timeout) => {
    trouble = timeout;
    kill();
  });
  limits.signal?.addEventListener('abort', kill);
  if (limits.signal?.aborted) kill();

  await once(child, 'exit');
  clearInterval(looking);
  const usedOvertime = stopTimer() && !trouble;
  limits.signal?.removeEventListener('abort', kill);
  look();
  kill();

  const stdout = files.printed();
  return {
    stdout: stdout.slice(0, MAX_CHARACTERS),
    stderr: files.errors(),
    trouble:
      stdout.length > MAX_CHARACTERS || files.isFlooded ? FLOOD : (trouble ?? crashOf(child)),
    secondsToFirstOutput,
    usedOvertime,
  };
}

async function start(
  { command, args, env, inherited = process.env, cwd, shell }: Launch,
  files: Redirection,
): Promise<ChildProcess> {
  try {
    // Detached, it leads a process group of its own, so that its children can be ended with it.
    const child = spawn(command, args, {
      cwd,
      shell,
      env: { ...inherited, ...PLAIN_OUTPUT, ...env },
      stdio: [files.stdin, files.stdout, files.stderr],
      detached: !IS_WINDOWS,
    });
    // With no pid it did not start, and this wait throws the reason.
    if (child.pid === undefined) await once(child, 'spawn');
    return child;
  } catch (error) {
    throw explainStartFailure(command, error);
  }
}

/** The returned function stops the timer, and says whether overtime had been given. */
function startTimer({ seconds, overtime }: Limits, stop: (reason: Ruling) => void): () => boolean {
  let more = 0;
  const timeout: Ruling = { verdict: 'timeout', detail: `it still ran after ${seconds} s` };
  let timer = setTimeout(() => {
    more = overtime?.(seconds) ?? 0;
    // Even with no overtime, this lets the news of an exit in, if this process was too busy for it.
    timer = setTimeout(stop, 1000 * more, timeout);
  }, 1000 * seconds);
  return () => {
    clearTimeout(timer);
    return more > 0;
  };
}

function crashOf({ exitCode, signalCode }: ChildProcess): Ruling | undefined {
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
