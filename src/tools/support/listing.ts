// The files of a folder or a zip, listed first and read only when they are wanted.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { TextDecoder } from 'node:util';
import { decode } from './encoding';
import { isSourcePath, type Source } from './sources';

const LITTER =
  /(^|\/)(__MACOSX|\.git|\.gitkeep|\.hanabi|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|node_modules|__pycache__|site-packages|\.?venv|\.idea|\.vscode|\.vs)(\/|$)/i;
const MAX_MEGABYTES = 100;

/** Files by their paths with `/`. They are held in memory, as a copy. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Listing {
  /** The path of a folder ends in `/`. */
  readonly paths: readonly string[];
  read(paths: readonly string[], budget: Budget): Files;
}

/** Counts the bytes of one submission as they are read, and throws before there are too many. */
export class Budget {
  #spent = 0;

  /** Even an empty file takes a block of the disk. */
  spend(bytes: number): void {
    this.#spent += Math.max(bytes, 4096);
    if (this.#spent > MAX_MEGABYTES * 1e6)
      throw new Error(`it holds more than ${MAX_MEGABYTES} MB`);
  }
}

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** It follows a link only at the top. Its places are bytes, since a name need not be valid text. */
export function listFolder(root: string): Listing {
  const places = new Map<string, Buffer>();
  function walk(folder: Buffer, prefix: string): void {
    for (const name of readdirSync(folder, { encoding: 'buffer' })) {
      const place = Buffer.concat([folder, Buffer.from(sep), name]);
      const path = prefix + decodeName(name);
      try {
        const stats = prefix === '' ? statSync(place) : lstatSync(place);
        if (stats.isDirectory() && !isLitter(path)) walk(place, `${path}/`);
        if (stats.isDirectory() || stats.isFile())
          places.set(stats.isFile() ? path : `${path}/`, place);
      } catch {
        // Reading it will give the same error, and that costs only its own student.
        places.set(path, place);
      }
    }
  }
  walk(Buffer.from(root), '');
  return {
    paths: [...places.keys()].sort(),
    read: (paths, budget) =>
      new Map(
        paths.map((path) => {
          const place = places.get(path) ?? path;
          budget.spend(statSync(place).size);
          return [path, readFileSync(place)];
        }),
      ),
  };
}

/** The part of a listing that lies in one of its folders. */
export function below(listing: Listing, folder: string): Listing {
  const inside = listing.paths.filter((path) => path.startsWith(folder) && path !== folder);
  return {
    paths: inside.map((path) => path.slice(folder.length)),
    read(paths, budget) {
      const files = listing.read(
        paths.map((path) => folder + path),
        budget,
      );
      return new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes]));
    },
  };
}

/** The paths of the files, without litter. A Python environment is known by what it holds. */
export function ownPaths({ paths }: Listing): string[] {
  const installed = paths
    .flatMap((path) => /^(.*\/|)(?:pyvenv\.cfg$|conda-meta\/)/.exec(path)?.[1] ?? [])
    .filter((folder, index, all) => all.indexOf(folder) === index)
    .flatMap((folder) =>
      ['lib/', 'lib64/', 'bin/', 'scripts/'].map((part) => posix.join(folder, part).toLowerCase()),
    );
  const isInstalled = (path: string): boolean =>
    installed.some((part) => path.toLowerCase().startsWith(part));
  return paths.filter((path) => !path.endsWith('/') && !isLitter(path) && !isInstalled(path));
}

export function sourcesIn(files: Files): Source[] {
  const code = [...files].filter(([path]) => isSourcePath(path));
  return code.map(([path, bytes]) => ({ path, text: decode(bytes) }));
}

export function readSources(listing: Listing): Source[] {
  return sourcesIn(listing.read(ownPaths(listing).filter(isSourcePath), new Budget()));
}

/** A name that is not UTF-8 comes from a zip made on Windows, which in Russia uses code page 866. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().normalize();
  const isCyrillic = bytes.some((byte) => byte >= 0x80 && byte <= 0xaf);
  return isCyrillic ? new TextDecoder('ibm866').decode(bytes) : bytes.toString('latin1');
}
