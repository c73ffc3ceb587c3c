import { join, relative } from 'node:path';
import { fileAround, settingsIn } from '../../classes/compiler/compiler';
import { type Format, Translator } from '../../classes/compiler/translate';
import { causeOf } from '../../support/cause';
import { save } from '../../support/files';
import { type Source, TYPESCRIPT } from '../../support/sources';
import { withoutFolder } from './workplace';

/** Builds one submission's TypeScript as `tsc` would: a JavaScript file beside each source. */
export class FileByFile {
  /** By the tsconfig.json that was obeyed: each source's JavaScript, or why it has none. */
  readonly #built = new Map<string, Map<string, string | Error>>();

  constructor(readonly sources: readonly Source[]) {}

  /** Returns the file to start. A broken file matters only if that one imports it. */
  build(folder: string, entry: string): string {
    const config = fileAround(join(folder, entry), 'tsconfig.json', folder);
    const key = relative(folder, config ?? folder);
    const paths = this.sources.map(({ path }) => path).filter((path) => TYPESCRIPT.test(path));
    const built = this.#built.get(key) ?? translateAll(folder, [entry, ...paths]);
    this.#built.set(key, built);
    for (const [path, code] of built) {
      if (typeof code === 'string') save(join(folder, path.replace(/ts$/i, 'js')), code);
      else if (path === entry) throw new Error(`it could not be built: ${code.message}`);
    }
    return join(folder, entry.replace(/ts$/i, 'js'));
  }
}

/** By the tsconfig.json of the first file. Without a `format`, each has the one that it has at home. */
export function translateAll(
  folder: string,
  paths: readonly string[],
  format?: Format,
): Map<string, string | Error> {
  const config = fileAround(join(folder, paths[0] ?? ''), 'tsconfig.json', folder);
  const settings = config ? settingsIn(config) : { useDefineForClassFields: false };
  const translator = new Translator(settings, folder);
  function translated(file: string): string | Error {
    try {
      return translator.translate(file, format ?? translator.formatOf(file));
    } catch (error) {
      return new Error(withoutFolder(folder, causeOf(error)));
    }
  }
  const own = [...new Set(paths)].filter((path) => !path.endsWith('.d.ts'));
  return new Map(own.map((path) => [path, translated(join(folder, path))]));
}
