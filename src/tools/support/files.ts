import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from './cause';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function cannotRead(file: string, cause: unknown): Error {
  return new Error(`cannot read ${file}: ${causeOf(cause)}`, { cause });
}

/** Does something to a file, and names that file if it fails. */
export function writing(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Error(`cannot write ${file}: ${causeOf(error)}`, { cause: error });
  }
}

/** Writes a file, and makes its folder if need be. */
export function save(file: string, content: string | Uint8Array): void {
  writing(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  });
}
