import { join, relative, sep } from 'node:path';
import { fileAround, settingsIn } from '../../classes/compiler/compiler';
import { Translator } from '../../classes/compiler/translate';
import { causeOf } from '../../support/cause';
import { save } from '../../support/files';
import { type Source, TYPESCRIPT } from '../../support/sources';

/** Builds one submission's TypeScript as `tsc` would: a JavaScript file beside each source. */
export class FileByFile {
  /** By the tsconfig.json that was obeyed: each source's JavaScript, or why it has none. */
  readonly #built = new Map<string, Map<string, string | Error>>();

  constructor(readonly sources: readonly Source[]) {}

  /** Returns the file to start. A broken file matters only if that one imports it. */
  build(folder: string, entry: string): string {
    const config = fileAround(join(folder, entry), 'tsconfig.json', folder);
    const key = config ? relative(folder, config) : '';
    const built = this.#built.get(key) ?? this.#translateAll(folder, config);
    this.#built.set(key, built);
    for (const [path, code] of built) {
      if (typeof code === 'string') save(join(folder, javaScriptName(path)), code);
      else if (path === entry) throw code;
    }
    return join(folder, javaScriptName(entry));
  }

  #translateAll(folder: string, config: string | undefined): Map<string, string | Error> {
    const translator = translatorFor(config);
    function translated(file: string): string | Error {
      try {
        return translator.translate(file, translator.formatOf(file));
      } catch (error) {
        const cause = causeOf(error)
          .replace(folder + sep, '')
          .replace(`${folder.replaceAll(sep, '/')}/`, '');
        return new Error(`it could not be built: ${cause}`);
      }
    }
    const paths = this.sources
      .map(({ path }) => path)
      .filter((path) => TYPESCRIPT.test(path) && !path.endsWith('.d.ts'));
    return new Map(paths.map((path) => [path, translated(join(folder, path))]));
  }
}

export function translatorFor(config: string | undefined): Translator {
  return new Translator(config ? settingsIn(config) : { useDefineForClassFields: false });
}

function javaScriptName(path: string): string {
  return path.replace(/ts$/i, 'js');
}
