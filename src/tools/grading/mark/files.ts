import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { TextDecoder } from 'node:util';

/** The files of a submission, by their paths with `/`. They are held in memory, as a copy. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const MAX_MEGABYTES = { submission: 100, class: 1000 };

const LITTER =
  /^(__MACOSX|\.git|\.gitkeep|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|node_modules|__pycache__|\.?venv|\.idea|\.vscode|\.vs)$/i;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Counts bytes as they are read or unpacked, and throws before there are too many. */
export class Budget {
  readonly #megabytes: number;
  #spent = 0;

  constructor(megabytes: number) {
    this.#megabytes = megabytes;
  }

  /** Even an empty file takes a block of the disk. */
  spend(bytes: number): void {
    this.#spent += Math.max(bytes, 4096);
    if (this.#spent > this.#megabytes * 1e6)
      throw new Error(`it holds more than ${this.#megabytes} MB`);
  }
}

/** What a folder holds. Its paths are bytes, since a name need not be valid text. */
export function entriesOf(folder: Buffer): { name: string; path: Buffer; isLink: boolean }[] {
  return readdirSync(folder, { encoding: 'buffer' }).map((name) => {
    const path = Buffer.concat([folder, Buffer.from(sep), name]);
    return { name: decodeName(name), path, isLink: lstatSync(path).isSymbolicLink() };
  });
}

/** Reads a file or a whole folder. It follows no link inside a folder. */
export function readTree(path: Buffer, name: string, budget: Budget): [string, Uint8Array][] {
  const stats = statSync(path);
  if (stats.isDirectory()) {
    return entriesOf(path)
      .filter((entry) => !entry.isLink && !isLitter(entry.name))
      .flatMap((entry) =>
        readTree(entry.path, name === '' ? entry.name : `${name}/${entry.name}`, budget),
      );
  }
  budget.spend(stats.size);
  return stats.isFile() ? [[name, readFileSync(path)]] : [];
}

/** A name that is not UTF-8 comes from a zip made on Windows, which in Russia uses code page 866. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().normalize();
  const isCyrillic = bytes.some((byte) => byte >= 0x80 && byte <= 0xaf);
  return isCyrillic ? new TextDecoder('ibm866').decode(bytes) : bytes.toString('latin1');
}
