// Node loads this before a student's program, under its permission model. It can read no other file of ours.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const NOTES = join(process.env.TMPDIR ?? '', '.hanabi-refused');
const OTHERS = new Map([
  ['ChildProcess', 'a child process'],
  ['WorkerThreads', 'a thread'],
  ['Net', 'the network'],
]);
const { existsSync, writeFileSync } = fs;
let isOnlyAsking = false;

function note(permission: string, resource: string): void {
  const file = permission.startsWith('FileSystem') && `the file ${resource.replace('\\\\?\\', '')}`;
  if (!existsSync(NOTES))
    writeFileSync(NOTES, file || (OTHERS.get(permission) ?? `Node's permission ${permission}`));
}

// Node 20 has no event for a refusal. But it gives each such error a `permission`, and then a `resource`.
Object.defineProperty(Error.prototype, 'resource', {
  configurable: true,
  set(this: Error, value: unknown) {
    const likeAnyField = { configurable: true, enumerable: true, writable: true };
    Object.defineProperty(this, 'resource', { ...likeAnyField, value });
    if ('permission' in this && !isOnlyAsking) note(String(this.permission), String(value));
  },
});

// As in Python, a file that may not be read is not there.
fs.existsSync = (path): boolean => {
  isOnlyAsking = true;
  try {
    return existsSync(path);
  } catch {
    return false;
  } finally {
    isOnlyAsking = false;
  }
};
syncBuiltinESMExports();
