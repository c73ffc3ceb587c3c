import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn } from '../tools/support/files';

/** The files that a name with * or ? stands for, since no shell on Windows finds them. */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const pattern = patternFor(basename(path));
  const matches = expandWildcards(dirname(path)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => pattern.test(name) && !name.startsWith('.'))
      .map((name) => join(folder, name)),
  );
  return matches.length > 0 ? matches.sort() : [path];
}

function patternFor(name: string): RegExp {
  const literal = name.replace(/[\\^$.+()[\]{}|]/g, '\\$&');
  return new RegExp(`^${literal.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'i');
}
