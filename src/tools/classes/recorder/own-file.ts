import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import type { Place } from '../compiler/syntax';
import { translate } from '../compiler/translate';
import { instrument } from './instrument';
import { type Listener, Probe } from './probe';

export interface Loading {
  /** With a listener, each body reports itself to it. */
  readonly listener?: Listener;
  /** With a listener, an endless loop is stopped too, unless this is false. */
  readonly guardsLoops?: boolean;
  /** The compiler's setting of that name, which decides when fields are set. */
  readonly useDefineForClassFields?: boolean;
}

/** One .ts or .js file of a student's, as a CommonJS module. */
export class OwnFile {
  readonly module: { exports: unknown } = { exports: {} };
  readonly fullPath: string;
  readonly #javaScript: string;
  readonly #map: SourceMap | undefined;
  readonly #probe: Probe | undefined;

  constructor(
    readonly path: string,
    source: string,
    { listener, guardsLoops = true, useDefineForClassFields }: Loading,
  ) {
    this.fullPath = resolve(path);
    const tree = ts.createSourceFile(
      path,
      source.replace(/^#!/, '//'),
      ts.ScriptTarget.Latest,
      true,
    );
    const isPlain = !path.endsWith('ts') && !ts.isExternalModule(tree);
    const instrumented = listener && instrument(tree, { reports: () => true, guardsLoops });
    // The text as it was written gives the better message for a syntax error.
    if (instrumented && !isPlain) translate(path, tree.text);
    const { text } = instrumented ?? tree;
    const output = isPlain ? undefined : translate(path, text, useDefineForClassFields);
    this.#javaScript = output?.outputText ?? text;
    this.#map = output && mapIn(output.sourceMapText ?? '');
    this.#probe = instrumented && new Probe(instrumented.classes, listener);
  }

  /** The main file may use `await` outside a function. Then this returns a promise. */
  run(require: (name: string) => unknown, isMain: boolean): unknown {
    const [filename, folder] = [this.fullPath, dirname(this.fullPath)];
    const given = {
      exports: this.module.exports,
      require,
      module: this.module,
      __filename: filename,
      __dirname: folder,
      __importMeta: { url: pathToFileURL(filename).href, filename, dirname: folder, main: isMain },
      __probe: this.#probe,
    };
    // The wrapper has a line of its own, so that every column stays as the map has it.
    const code = `return (${isMain ? 'async ' : ''}() => {\n${this.#javaScript}\n})();`;
    return compileFunction(code, Object.keys(given), { filename, lineOffset: -1 }).apply(
      this.module.exports,
      Object.values(given),
    );
  }

  /** The place in the student's text, if a line of a stack trace is about this file. */
  placeIn(frame: string): Place | undefined {
    const [, after = ''] = frame.split(`${this.fullPath}:`);
    const [, line, column = '1'] = /^(\d+)(?::(\d+))?(?:\)|$)/.exec(after) ?? [];
    if (!line) return undefined;
    const entry = this.#map?.findEntry(Number(line) - 1, Number(column) - 1);
    const isMapped = entry && 'originalLine' in entry;
    return { file: this.path, line: isMapped ? entry.originalLine + 1 : Number(line) };
  }
}

function mapIn(json: string): SourceMap | undefined {
  const payload: unknown = JSON.parse(json);
  return isPayload(payload) ? new SourceMap(payload) : undefined;
}

function isPayload(value: unknown): value is SourceMapPayload {
  return typeof value === 'object' && value !== null && 'mappings' in value;
}
