import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = join(__dirname, '../..');

export const read = (file) => readFileSync(resolve(ROOT, file), 'utf8');

export function filesIn(folder, ending) {
  return readdirSync(resolve(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
}

/** Gives a spec file a temporary folder. The function names a file there, and may write it. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'hanabi-'));
  afterAll(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return (name, content?) => {
    const file = join(folder, name);
    if (content !== undefined) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
    return file;
  };
}
