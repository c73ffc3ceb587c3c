import * as api from '../../../index';
import type { Place } from '../../classes/compiler/syntax';
import { type Lookup, placesOf, stackAsWritten } from '../../classes/recorder/error-places';
import { probe } from '../../classes/recorder/probe';
import { isFunction } from '../../support/fields';
import type { FileTexts } from '../messages';

/** The full path that a relative import means. */
export function pathImported(name: string, importer: string): string {
  return `${new URL(name, `file://${importer}`).pathname.replace(/\.[jt]s$/, '')}.ts`;
}

/** Runs CommonJS modules, as Node's `require` does. */
export class Loader {
  readonly #loaded = new Map<string, { exports: unknown }>();
  readonly #lookUp: Lookup = (where) =>
    where in this.modules ? { file: where.slice(1), code: this.modules[where] } : undefined;

  constructor(readonly modules: FileTexts) {}

  load(file: string): unknown {
    const known = this.#loaded.get(file);
    if (known) return known.exports;
    const [module, code] = [{ exports: {} }, this.modules[file]];
    if (code === undefined) throw new Error(`Cannot find module ${file}`);
    this.#loaded.set(file, module);
    const require = (name: string): unknown =>
      name === 'hanabi-oop' ? api : this.load(pathImported(name, file));
    const body: unknown = (0, eval)(
      `(function (exports, require, module, __probe) {${code}\n})\n//# sourceURL=${file}`,
    );
    if (isFunction(body)) body(module.exports, require, module, probe);
    return module.exports;
  }

  placesOf(error: unknown): Place[] {
    return placesOf(error, this.#lookUp);
  }

  /** A printed error names the lines as they were written, and none of this worker's. */
  withOwnLines(text: string): string {
    return stackAsWritten(text, this.#lookUp).replace(/\n.*(at |@|\()blob:\S*/g, '');
  }
}
