import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');
export const MAIN = join(ROOT, 'dist/cli/main.js');

/** In a terminal, jest sets FORCE_COLOR. The programs that a spec starts must not inherit it. */
export const env = { ...process.env, FORCE_COLOR: undefined };

export function node(args: string[], input: string | Buffer = '') {
  const options = { input, env, cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, args, options);
  return { stdout, stderr, status };
}

export const hanabi = (args: string[], input?: string | Buffer) => node([MAIN, ...args], input);

export const startHanabi = (...args) => spawn(process.execPath, [MAIN, ...args], { env });

/** Gives a spec file a temporary folder. The function names a file there, and may write it. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'hanabi-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
