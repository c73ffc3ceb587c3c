import {
  closeSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { causeOf } from './cause';
import { digestOf } from './digest';
import { decode } from './encoding';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The full path with no links in it. Its last parts need not exist. */
export function realPathOf(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync.native(full);
  return dirname(full) === full ? full : join(realPathOf(dirname(full)), basename(full));
}

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw cannotRead(file, error);
  }
}

export function readText(file: string): string {
  return decode(readBytes(file));
}

/** A file that is not there gives ''. */
export function digestOfFile(file: string): string {
  return isFile(file) ? digestOf(readBytes(file)) : '';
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

/** Replaces a file in one step, so that nobody ever reads half of it. */
export function saveAtomically(file: string, content: string): void {
  const [real, draft] = [realPathOf(file), `${realPathOf(file)}.${process.pid}.tmp`];
  writing(file, () => {
    mkdirSync(dirname(real), { recursive: true });
    // This fails if the file is read-only, or if Excel holds it.
    if (existsSync(real)) closeSync(openSync(real, 'r+'));
    try {
      writeFileSync(draft, content, { flush: true });
      renameSync(draft, real);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** A text that changes whenever anything in a folder does. It follows no link, since a program may leave one to anywhere. */
export function stateOf(path: string): string {
  const stats = lstatSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).map((name) => stateOf(join(path, name)))
    : [];
  return [path, stats.size, stats.ctimeMs, ...inside].join();
}

/** Whether a path is a folder, or lies below it. Links are not followed. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** The full path of a file that lies in a folder, with no link on the way to it. */
export function fileInside(folder: string, path: string): string | undefined {
  const file = join(realPathOf(folder), path);
  const isInside = file.startsWith(join(realPathOf(folder), sep)) && isFile(file);
  return isInside && relative(realPathOf(file), file) === '' ? file : undefined;
}

/** For marks.csv, the first free name of marks.TAG.csv, marks.TAG.2.csv, and so on. */
export function freeName(file: string, tag: string): string {
  let name = tagged(file, tag);
  for (let copy = 2; existsSync(name); copy++) name = tagged(file, `${tag}.${copy}`);
  return name;
}

/** Copies marks.csv to marks.previous.csv. An older copy gets a number, or a lesser new one does. */
export function keepBeside(file: string, { isLesser = false } = {}): string {
  const [latest, free] = [tagged(file, 'previous'), freeName(file, 'previous')];
  const copy = isLesser ? free : latest;
  writing(copy, () => {
    if (copy !== free) renameSync(latest, free);
    copyFileSync(file, copy);
  });
  return copy;
}

export function makeTemporaryFolder(): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), 'hanabi-')));
}

export function removeIfFree(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows, a program that could not be ended locks its files. That must stop nothing else.
  }
}

function tagged(file: string, tag: string): string {
  return `${file.slice(0, file.length - extname(file).length)}.${tag}${extname(file)}`;
}
