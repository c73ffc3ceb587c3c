import Module from 'node:module';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import ts from 'typescript';
import { fieldOf, isFunction } from '../../support/fields';
import { readText, realPathOf } from '../../support/files';
import { fileImported } from '../../support/imports';
import { TYPESCRIPT } from '../../support/sources';
import { awaitsAtTop, type Place } from '../compiler/syntax';
import { type Format, Translator } from '../compiler/translate';
import { placesOf } from './error-places';
import { type Detail, instrument } from './instrument';
import { probe } from './probe';

export interface Loading {
  /** The compiler's settings. */
  readonly settings?: ts.CompilerOptions;
  readonly records?: Detail;
  readonly guardsLoops?: boolean;
}

/** A student's files. Node loads them, and this only supplies their JavaScript. */
export class OwnCode {
  readonly #loading: Loading;
  readonly #translator: Translator;
  /** The JavaScript of each file, with its source map. */
  readonly #loaded = new Map<string, string>();

  constructor(loading: Loading = {}) {
    this.#loading = loading;
    this.#translator = new Translator(loading.settings ?? {});
  }

  /** Runs a file in this process, and returns what it exports. Each call runs the file afresh. */
  load(path: string, text = readText(path)): unknown {
    // This package must be loaded first, or its own files would be taken for the student's.
    thisPackage();
    this.hookRequire();
    const file = realPathOf(path);
    const module = new Module(file);
    Object.assign(module, {
      filename: file,
      paths: Module.createRequire(file).resolve.paths('any'),
    });
    this.#compile(module, file, text);
    return module.exports;
  }

  /** From now on, `require` takes a student's file from here. Node's handler of .js gets every ending. */
  hookRequire(): void {
    // Node forgets a source map when it collects garbage, so we look the lines up ourselves.
    process.setSourceMapsEnabled(false);
    // Under jest, `globalThis` is not the object that Node's loader uses.
    Reflect.set(Object(runInThisContext('globalThis')), '__probe', probe);
    const handlers = fieldOf(Module, '_extensions');
    const usual = fieldOf(handlers, '.js');
    Reflect.set(Object(handlers), '.js', (module: Module, file: string) => {
      if (isOwnFile(file)) this.#compile(module, file, readText(file));
      else if (isFunction(usual)) usual(module, file);
    });
  }

  javaScriptOf(file: string, format: Format, text = readText(file)): string {
    const code = this.#translate(file, format, text);
    this.#loaded.set(file, code);
    return code;
  }

  placesOf(error: unknown): Place[] {
    return placesOf(error, (where) => {
      const file = ownFileAt(where) ?? '';
      return this.#loaded.has(file)
        ? { file: shortPathOf(file), code: this.#loaded.get(file) }
        : undefined;
    });
  }

  /** What was loaded for a file. An ES module may have been translated in another thread. */
  codeAt(where: string): string | undefined {
    const file = ownFileAt(where);
    const isUnseen = file && !this.#loaded.has(file) && where.startsWith('file:');
    return isUnseen ? this.javaScriptOf(file, 'module') : this.#loaded.get(file ?? '');
  }

  #translate(file: string, format: Format, text: string): string {
    const tree = ts.createSourceFile(
      shortPathOf(file),
      text.replace(/^#!/, '//'),
      ts.ScriptTarget.Latest,
      true,
    );
    const { records, guardsLoops } = this.#loading;
    // The text as it was written gives the better message for a syntax error.
    const isSound = fieldOf(fieldOf(tree, 'parseDiagnostics'), 'length') === 0;
    const source = isSound ? instrument(tree, { isOwn: true, records, guardsLoops }) : tree.text;
    const isReady = !TYPESCRIPT.test(file) && (format === 'module' || !ts.isExternalModule(tree));
    const code = isReady ? source : this.#translator.translate(shortPathOf(file), format, source);
    const isMain = file === realPathOf(process.argv[1] ?? '');
    // CommonJS has no `await` outside a function.
    return isMain && format === 'commonjs' && awaitsAtTop(tree)
      ? `(async () => {${code}\n})();`
      : code;
  }

  #compile(module: Module, file: string, text: string): void {
    const usual = module.require.bind(module);
    // The classes that a student extends must be the very ones that are running.
    module.require = (name): unknown =>
      name === 'hanabi-oop' ? thisPackage() : usual(fileImported(name, file) ?? name);
    const compile = fieldOf(module, '_compile');
    if (isFunction(compile))
      compile.call(module, this.javaScriptOf(file, 'commonjs', text), file, 'commonjs');
  }
}

export function thisPackage(): unknown {
  return require('hanabi-oop');
}

export function isOwnFile(file: string): boolean {
  return (
    /\.[cm]?[jt]s$/.test(file) && !file.includes(`${sep}node_modules${sep}`) && file !== __filename
  );
}

/** The full path of one of the student's files, if a frame of a stack names one. */
export function ownFileAt(where = ''): string | undefined {
  const file = where.startsWith('file:') ? fileURLToPath(where) : where;
  return isAbsolute(file) && isOwnFile(file) ? file : undefined;
}

export function shortPathOf(file: string): string {
  const path = relative('.', file);
  return path.startsWith('..') || isAbsolute(path) ? file : path;
}
