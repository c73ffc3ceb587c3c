import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { ROOT } from './files';

export const MAIN = join(ROOT, 'dist/cli/main.js');

/** Jest's copy of the environment, which environment.ts has cleaned. */
export const env = process.env;

export const itOnUnix = process.platform === 'win32' ? it.skip : it;

export function node(args: string[], input: string | Buffer = '') {
  const options = { input, env, cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, args, options);
  return { stdout, stderr, status };
}

export const startNode = (...args) => spawn(process.execPath, args, { env, cwd: ROOT });

/** Jest formats stack traces itself, and knows only its own source maps. Node knows those of a student's files. */
export function useNodesStackTraces() {
  for (const error of [Error, runInThisContext('Error')]) delete error.prepareStackTrace;
}
