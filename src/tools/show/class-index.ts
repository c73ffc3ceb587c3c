// The declarations of this package's classes, kept in dist/ so that users need no compiler.
import { isFile, save } from '../support/files';
import { packaged, packagedFilesIn, readPackaged } from '../support/package';
import { type Declaration, declarationsIn } from './declarations';

const INDEX = 'dist/classes.json';
const FOLDERS = ['src/solution', 'src/tools/players'];

export function writeClassIndex(): void {
  save(packaged(INDEX), JSON.stringify(readSources()));
}

export function readClassIndex(): readonly Declaration[] {
  const index: unknown = isFile(packaged(INDEX)) && JSON.parse(readPackaged(INDEX));
  return isIndex(index) ? index : readSources();
}

function readSources(): Declaration[] {
  return FOLDERS.flatMap((folder) =>
    packagedFilesIn(folder)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name}`)
      .flatMap((file) => declarationsIn(file, readPackaged(file))),
  );
}

function isIndex(value: unknown): value is Declaration[] {
  return Array.isArray(value);
}
