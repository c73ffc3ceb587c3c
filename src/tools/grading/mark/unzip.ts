import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { causeOf } from '../../support/cause';
import { type Budget, decodeName, type Files, isLitter } from './files';

const MAX_NESTING = 3;

export interface Archive {
  readonly files: Files;
  /** Every path in it, even those of empty folders and of litter. */
  readonly paths: readonly string[];
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The files in a zip, without its litter. It refuses a zip that is too large, or climbs out. */
export function unzip(name: string, bytes: Uint8Array, budget: Budget): Archive {
  const paths: string[] = [];
  try {
    const entries = unzipSync(bytes, {
      filenameDecoder: (bytes) => decodeName(Buffer.from(bytes)),
      filter(entry) {
        const path = pathOf(entry.name);
        if (/^(\/|[a-z]:|\.\.(\/|$))/i.test(path))
          throw new Error(`its entry ${path} leaves its folder`);
        paths.push(path);
        if (path.endsWith('/') || path.split('/').some(isLitter)) return false;
        budget.spend(Math.max(entry.size, entry.originalSize));
        return true;
      },
    });
    const files = new Map(
      Object.entries(entries).map(([path, content]) => [pathOf(path), content]),
    );
    return { files, paths };
  } catch (error) {
    throw new Error(`${name} could not be unpacked: ${causeOf(error)}`, { cause: error });
  }
}

/** Unpacks every zip among some files. A single zip is unpacked where it stands. */
export function withZipsUnpacked(files: Files, budget: Budget, nesting = 0): Files {
  const zips = [...files].filter(([path]) => isZip(path));
  if (zips.length === 0 || nesting === MAX_NESTING) return files;
  const unpacked = zips.flatMap(([zip, bytes]) => {
    const folder = zips.length === 1 ? posix.dirname(zip) : `${zip} unpacked`;
    return [...unzip(zip, bytes, budget).files].map(
      ([path, content]) => [posix.join(folder, path), content] as const,
    );
  });
  const loose = [...files].filter(([path]) => !isZip(path));
  return withZipsUnpacked(new Map([...unpacked, ...loose]), budget, nesting + 1);
}

/** PowerShell writes `\` for `/`, and macOS writes an accent apart from its letter. */
function pathOf(entry: string): string {
  return posix.normalize(entry.normalize().replaceAll('\\', '/'));
}
