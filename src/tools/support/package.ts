import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFile } from './files';

const ROOT = packageAround(__dirname);

/** The path of a file that comes with this package, such as `docs/cases`. */
export function packaged(file: string): string {
  return join(ROOT, file);
}

export function readPackaged(file: string): string {
  return readFileSync(packaged(file), 'utf8');
}

/** The files in a folder of this package, at any depth, by their paths below it with `/`. */
export function packagedFilesIn(folder: string): string[] {
  return readdirSync(packaged(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => isFile(packaged(`${folder}/${path}`)));
}

/** In a kit, the package is its folder `checker`. */
function packageAround(folder: string): string {
  const isRoot = isFile(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageAround(dirname(folder));
}
