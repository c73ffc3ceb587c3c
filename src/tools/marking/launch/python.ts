import { spawnSync } from 'node:child_process';

const NAMES = process.platform === 'win32' ? ['py', 'python', 'python3'] : ['python3', 'python'];
const ASK_FOR_PATH = ['-X', 'utf8', '-c', 'import sys; print(sys.executable)'];

let found: string | undefined;

/** The path of Python 3 itself. Asking for it gets past launchers, and the Microsoft Store's stub. */
export function findPython(): string {
  for (const name of NAMES) {
    if (found) break;
    const { status, stdout } = spawnSync(name, ASK_FOR_PATH, { encoding: 'utf8' });
    if (status === 0) found = stdout.trim();
  }
  if (!found)
    throw new Error(`it could not be started: this computer has no ${NAMES.join(' or ')}`);
  return found;
}
