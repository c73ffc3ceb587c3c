import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { isFile, namesIn } from './files';
import { TYPESCRIPT } from './sources';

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

/** The file that an import of a path means. For TypeScript, `./game.js` is what game.ts will become. */
export function fileImported(name: string, importer: string): string | undefined {
  if (!name.startsWith('.') && !isAbsolute(name)) return undefined;
  const path = inRightCase(resolve(dirname(importer), name));
  const asTypeScript = [path.replace(/js$/, 'ts'), `${path}.ts`, join(path, 'index.ts')];
  const asJavaScript = [path, `${path}.js`, join(path, 'index.js')];
  const likely = TYPESCRIPT.test(importer)
    ? [asTypeScript, asJavaScript]
    : [asJavaScript, asTypeScript];
  const stem = path.replace(/\.[cm]?[jt]s$/, '');
  const others = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'].map((ending) => stem + ending);
  return [...likely.flat(), ...others].find(isFile);
}
