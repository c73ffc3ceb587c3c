import { posix } from 'node:path';
import { readPackaged } from './package';

/** A compiled module of this package and all that it needs, by their paths below dist/. */
export function modulesFrom(path: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(path)) return found;
  const code = readPackaged(`dist/${path}.js`).replace(/^\/\/# sourceMappingURL=.*/m, '');
  found.set(path, code);
  for (const [, name = ''] of code.matchAll(/require\("(\.[^"]*)"\)/g)) {
    modulesFrom(posix.join(posix.dirname(path), name), found);
  }
  return found;
}
