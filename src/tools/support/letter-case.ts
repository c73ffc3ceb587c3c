import { existsSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { namesIn } from './files';

/** On a student's Windows, an import of `./Game` finds game.ts. This spells it as the disk does. */
export function inRightCase(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = inRightCase(dirname(path));
  const wanted = basename(path).replace(/\.[cm]?[jt]s$/, '');
  const spellings = namesIn(folder).flatMap((name) => [name, parse(name).name]);
  const alike = spellings.find((name) => name.toLowerCase() === wanted.toLowerCase());
  const right = spellings.includes(wanted) ? wanted : (alike ?? wanted);
  return join(folder, right + basename(path).slice(wanted.length));
}
