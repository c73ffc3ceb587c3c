import { posix } from 'node:path';
import { type UnzipFileInfo, type Unzipped, unzipSync } from 'fflate';
import { causeOf } from '../../support/cause';
import { type Budget, decodeName, type Files, type Listing, ownPaths } from '../../support/listing';

const MAX_NESTING = 3;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|tar\.\w+|gz)$/i;

/** What a student handed in, and why any archive in it could not be opened. */
export interface Contents {
  readonly files: Files;
  readonly problems: readonly string[];
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isArchive(name: string): boolean {
  return isZip(name) || OTHER_ARCHIVE.test(name);
}

/** An entry that cannot be unpacked throws only when it is read. */
export function listZip(name: string, bytes: Uint8Array): Listing {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format =
    /^(Rar|7z)/.exec(zip.toString('latin1', 0, 3))?.[0] ?? OTHER_ARCHIVE.exec(name)?.[1];
  if (format)
    throw new Error(`${name} is a ${format.toLowerCase()} archive; send a zip in its place`);

  function unzip(filter: (entry: UnzipFileInfo) => boolean): Unzipped {
    try {
      return unzipSync(zip, { filter, filenameDecoder: (name) => decodeName(Buffer.from(name)) });
    } catch (error) {
      throw new Error(`${name} could not be unpacked: ${causeOf(error)}`, { cause: error });
    }
  }
  const paths: string[] = [];
  unzip((entry) => paths.push(pathOf(entry.name)) < 0);
  const locked = lockedAmong(paths, zip);

  return {
    paths,
    read(chosen, budget) {
      const wanted = new Set(chosen);
      const entries = unzip((entry) => {
        const path = pathOf(entry.name);
        if (!wanted.has(path)) return false;
        if (locked.has(path)) throw new Error('it has a password; send it without one');
        if (/^(\/|[a-z]:)|(^|\/)\.\.\//i.test(path))
          throw new Error(`its entry ${path} leaves its folder`);
        budget.spend(Math.max(entry.size, entry.originalSize));
        return true;
      });
      return new Map(Object.entries(entries).map(([path, content]) => [pathOf(path), content]));
    },
  };
}

/** Unpacks every zip among some files: where it stands or, if it repeats a name, apart. */
export function unpacked(given: Files, budget: Budget, nesting = 0): Contents {
  const archives = [...given].filter(([path]) => isArchive(path) && nesting < MAX_NESTING);
  const files = new Map(given);
  const problems: string[] = [];
  for (const [path, bytes] of archives) {
    files.delete(path);
    try {
      const listing = listZip(path, bytes);
      const inner = unpacked(listing.read(ownPaths(listing), budget), budget, nesting + 1);
      const loose = new Set([...files.keys()].map((name) => posix.basename(name)));
      const hides = [...inner.files.keys()].some((name) => loose.has(posix.basename(name)));
      const folder = hides || archives.length > 1 ? `${path} unpacked` : posix.dirname(path);
      for (const [name, content] of inner.files) files.set(posix.join(folder, name), content);
      problems.push(...inner.problems);
    } catch (error) {
      problems.push(causeOf(error));
    }
  }
  return { files, problems };
}

/** fflate does not tell of a password. It is a flag in each of the headers that end a zip. */
function lockedAmong(paths: readonly string[], zip: Buffer): Set<string> {
  const locked = new Set<string>();
  let header = zip.length;
  for (const path of paths.toReversed()) {
    header = zip.lastIndexOf('PK\x01\x02', header - 1);
    if (zip.readUInt8(header + 8) & 1) locked.add(path);
  }
  return locked;
}

/** PowerShell writes `\` for `/`, and macOS writes an accent apart from its letter. */
function pathOf(entry: string): string {
  return entry
    .normalize()
    .replace(/[\\/]+/g, '/')
    .replace(/(?<=^|\/)\.\//g, '');
}
