import { join } from 'node:path';
import { causeOf } from '../../support/cause';
import { isFile } from '../../support/files';

const PYTHON = /(^|[\\/])python3?(\.exe)?$/i;
const STORE_STUB_STATUS = 9009;

/** Windows comes with a `python3` that only offers to install Python. */
export function isPythonStub(command: string, status: number | null): boolean {
  return status === STORE_STUB_STATUS && PYTHON.test(command);
}

export function explainStartFailure(command: string, cause: unknown): Error {
  const advice =
    process.platform === 'win32' ? windowsAdvice(command, process.env.PATH) : undefined;
  const message = `cannot start ${command}: ${causeOf(cause)}`;
  return new Error(advice ? `${message}; ${advice}` : message, { cause });
}

/** What to type on Windows in place of a command that cannot be started there. */
export function windowsAdvice(command: string, path = ''): string | undefined {
  if (PYTHON.test(command)) return `on Windows, type py in place of ${command}`;
  const isBatchFile =
    /\.(cmd|bat)$/i.test(command) ||
    ['.', ...path.split(';')].some((folder) =>
      ['cmd', 'bat'].some((ending) => isFile(join(folder, `${command}.${ending}`))),
    );
  return isBatchFile ? `it is a batch file, so type cmd /c ${command} in its place` : undefined;
}
