import Module from 'node:module';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { runInThisContext } from 'node:vm';
import ts from 'typescript';
import { causeOf } from '../../support/cause';
import { fieldOf, isFunction } from '../../support/fields';
import { readText, realPathOf } from '../../support/files';
import { fileImported } from '../../support/imports';
import { TYPESCRIPT } from '../../support/sources';
import { findAll, type Place } from '../compiler/syntax';
import { type Format, Translator } from '../compiler/translate';
import { instrument } from './instrument';
import { EndlessLoop } from './loop-guard';
import { probe } from './probe';

const FRAME = /^(?:\s+at (?:.*? \(|async )?)?((?:file:|\/|[A-Z]:\\).*?):(\d+)(?::\d+\)?)?$/i;

export interface Loading {
  /** The compiler's settings. */
  readonly settings?: ts.CompilerOptions;
  /** Whether each body reports itself to the probe. */
  readonly records?: boolean;
  readonly guardsLoops?: boolean;
}

/** A student's files. Node loads them, and this only supplies their JavaScript. */
export class OwnCode {
  readonly #loading: Loading;
  readonly #translator: Translator;
  readonly #loaded = new Set<string>();

  constructor(loading: Loading = {}) {
    this.#loading = loading;
    this.#translator = new Translator(loading.settings ?? {});
  }

  /** Runs a file in this process, and returns what it exports. Each call runs the file afresh. */
  load(path: string, text = readText(path)): unknown {
    // This package must be loaded first, or its own files would be taken for the student's.
    thisPackage();
    this.hookRequire();
    process.setSourceMapsEnabled(true);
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
    this.#loaded.add(file);
    const tree = ts.createSourceFile(
      shortPathOf(file),
      text.replace(/^#!/, '//'),
      ts.ScriptTarget.Latest,
      true,
    );
    const { records = false, guardsLoops = false } = this.#loading;
    // The text as it was written gives the better message for a syntax error.
    const isSound = fieldOf(fieldOf(tree, 'parseDiagnostics'), 'length') === 0;
    const source = records && isSound ? instrument(tree, { isOwn: true, guardsLoops }) : tree.text;
    const isReady = !TYPESCRIPT.test(file) && (format === 'module' || !ts.isExternalModule(tree));
    const code = isReady ? source : this.#translator.translate(shortPathOf(file), format, source);
    const isMain = file === realPathOf(process.argv[1] ?? '');
    // CommonJS has no `await` outside a function.
    return isMain && format === 'commonjs' && awaitsAtTop(tree)
      ? `(async () => {${code}\n})();`
      : code;
  }

  placesOf(error: unknown): Place[] {
    return placesOf(error, (file) => this.#loaded.has(file));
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

/** An error in one line, led by the student's line if it has one. */
export function describeError(error: unknown, places: readonly Place[]): string {
  const cause = causeOf(error).replace(/\nRequire stack:.*/s, '');
  // Where the stack runs out is chance. The line that repeats is the cause.
  const repeated = places.find(
    (one) => places.filter((other) => isDeepStrictEqual(one, other)).length > 1,
  );
  const place = (cause.includes('Maximum call stack') ? repeated : undefined) ?? places[0];
  return place ? `${place.file}:${place.line}: ${cause}` : cause;
}

/** The student's own lines that an error and its cause passed through, the innermost first. */
export function placesOf(error: unknown, isOwn: (file: string) => boolean): Place[] {
  if (error instanceof EndlessLoop) return [error.place];
  if (typeof error !== 'object' || error === null) return [];
  const places = String(fieldOf(error, 'stack'))
    .split('\n')
    .flatMap((frame) => {
      const [, where = '', line] = FRAME.exec(frame) ?? [];
      const file = where.startsWith('file:') ? fileURLToPath(where) : where;
      return isOwn(file) ? { file: shortPathOf(file), line: Number(line) } : [];
    });
  return [...placesOf(fieldOf(error, 'cause'), isOwn), ...places];
}

function shortPathOf(file: string): string {
  const path = relative('.', file);
  return path.startsWith('..') || isAbsolute(path) ? file : path;
}

function awaitsAtTop(tree: ts.SourceFile): boolean {
  const waits = findAll(
    tree,
    (node) => ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword,
  );
  return waits.some((node) => !ts.findAncestor(node, ts.isFunctionLike));
}
