import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { translate } from './typescript';

const MODULE_SYNTAX = /^\s*(import|export)\s/m;
const INLINE_MAP = /sourceMappingURL=data:application\/json;base64,(.*)$/;

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** One .ts or .js file of a student's, as a CommonJS module. */
export class OwnFile {
  readonly module: { exports: unknown } = { exports: {} };
  readonly fullPath: string;
  readonly javaScript: string;
  readonly #map: SourceMap | undefined;

  constructor(
    readonly path: string,
    readonly source: string,
  ) {
    this.fullPath = resolve(path);
    const isPlain = !path.endsWith('ts') && !MODULE_SYNTAX.test(source);
    this.javaScript = isPlain ? source : translate(path, source, { inlineSourceMap: true });
    this.#map = isPlain ? undefined : mapIn(this.javaScript);
  }

  run(require: (name: string) => unknown): void {
    const names = ['exports', 'require', 'module', '__filename', '__dirname'];
    const body = compileFunction(this.javaScript, names, { filename: this.fullPath });
    body.call(
      this.module.exports,
      this.module.exports,
      require,
      this.module,
      this.fullPath,
      dirname(this.fullPath),
    );
  }

  /** The place in the student's text, if a line of a stack trace is about this file. */
  placeIn(frame: string): Place | undefined {
    const [, after = ''] = frame.split(`${this.fullPath}:`);
    const [, line, column = '1'] = /^(\d+)(?::(\d+))?(?:\)|$)/.exec(after) ?? [];
    if (!line) return undefined;
    const entry = this.#map?.findEntry(Number(line) - 1, Number(column) - 1);
    const isMapped = entry && 'originalLine' in entry;
    return { path: this.path, line: isMapped ? entry.originalLine + 1 : Number(line) };
  }

  /** The first line that matches. */
  placeOfText(pattern: RegExp): Place | undefined {
    const index = this.source.split('\n').findIndex((line) => pattern.test(line));
    return index < 0 ? undefined : { path: this.path, line: index + 1 };
  }
}

function mapIn(javaScript: string): SourceMap | undefined {
  const [, base64 = ''] = INLINE_MAP.exec(javaScript) ?? [];
  const payload: unknown = JSON.parse(Buffer.from(base64, 'base64').toString());
  return isPayload(payload) ? new SourceMap(payload) : undefined;
}

function isPayload(value: unknown): value is SourceMapPayload {
  return typeof value === 'object' && value !== null && 'mappings' in value;
}
