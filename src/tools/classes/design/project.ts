// Picks a student's own program out of a folder, and hands it to the compiler.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { isWithin } from '../../support/files';
import {
  isBuilt,
  isScript,
  isSettings,
  isTest,
  type Source,
  withoutKit,
} from '../../support/sources';
import { compile, fileAround, outputsIn, settingsIn } from '../compiler/compiler';
import { errorsIn, messageOf, ownFilesIn } from '../compiler/diagnostics';

// With no tsconfig.json, only what every setting refuses counts as an error.
const LENIENT = { strict: false, useDefineForClassFields: false };
const LARGE_MODULES =
  'child_process cluster crypto dgram dns http http2 https inspector test tls v8 vm zlib';
const USES_A_BROWSER =
  /\b(document|window|localStorage)\.|\b(HTML\w*Element|CanvasRendering\w+|\w+Event)\b|\b(alert|prompt|requestAnimationFrame)\(/;
const IS_FOR_A_BROWSER = /\b(document|window)\.\w/;
const USES_NODE =
  /\b(process\.|require\(|__dirname|Buffer\b|NodeJS\.)|['"](node:.*|fs|readline|path)['"]/;
const MISSING_PACKAGE = [2307, 2580, 2581, 2582, 2591, 2592, 2593, 2688, 2882, 7016];
const IMPLICIT_ANY = [7006, 7031];
// Scripts with no imports share their names here, but may never be loaded together.
const DECLARED_TWICE = [2300, 2451];

export class Project {
  readonly program: ts.Program;
  readonly trees: readonly ts.SourceFile[];
  readonly specs: readonly Source[];
  readonly #hasNodesTypes: boolean;

  /** With an `entry`, only what that file imports counts. It throws if there is nothing that it can read. */
  constructor(
    readonly folder: string,
    all: readonly Source[],
    entry?: string,
  ) {
    const sources = withoutKit(all).filter(({ path }) => !isOutput(join(folder, path), folder));
    const written = sources.filter((source) => !isBuilt(source, sources));
    this.specs = written.filter(isTest);
    const roots = rootsAmong(
      written.filter((source) => !isTest(source) && !isSettings(source)),
      entry,
    );
    const declarations = written
      .map(({ path }) => path)
      .filter(
        (path) =>
          path.endsWith('.d.ts') &&
          !all.some((other) => other.path === path.replace('.d.ts', '.js')),
      );
    const text = sources.map((source) => source.text).join('\n');
    const config = fileAround(join(folder, roots[0] ?? ''), 'tsconfig.json', folder);
    const lib = [USES_A_BROWSER.test(text) ? 'lib.esnext.full.d.ts' : 'lib.esnext.d.ts'];
    this.#hasNodesTypes = USES_NODE.test(text) || !USES_A_BROWSER.test(text);
    const types = this.#hasNodesTypes ? ['node'] : [];
    this.program = compile({
      files: [...roots, ...declarations].map((path) => join(folder, path)),
      withoutModules: LARGE_MODULES.split(' ').filter((name) => !text.includes(name)),
      options: { ...LENIENT, ...(config && settingsIn(config)), types, lib },
      within: folder,
    });
    this.trees = ownFilesIn(this.program).filter((tree) =>
      sources.some(({ path }) => path === this.pathOf(tree)),
    );
  }

  pathOf(tree: ts.SourceFile): string {
    return relative(this.folder, tree.fileName).replaceAll('\\', '/');
  }

  /** A package that is not installed here is no error, and nor is what follows from its absence. */
  typeErrors(): ts.DiagnosticWithLocation[] {
    // Node's types would give false errors in code that is for a browser.
    const checked = this.trees.filter(
      ({ text }) => !this.#hasNodesTypes || !IS_FOR_A_BROWSER.test(text),
    );
    const errors = errorsIn(this.program, checked);
    const missing = errors.filter(
      (error) => MISSING_PACKAGE.includes(error.code) && !messageOf(error).includes("module '."),
    );
    return errors.filter(
      (error) =>
        !missing.includes(error) &&
        !(missing.length > 0 && IMPLICIT_ANY.includes(error.code)) &&
        !(
          DECLARED_TWICE.includes(error.code) &&
          error.relatedInformation?.some(({ file }) => file !== error.file)
        ),
    );
  }
}

/** Whether a tsconfig.json names this file, or its folder, as what the compiler writes or leaves out. */
function isOutput(file: string, folder: string): boolean {
  const config = /\.([cm]?js|d\.ts)$/.test(file) && fileAround(file, 'tsconfig.json', folder);
  return !!config && outputsIn(config).some((one) => isWithin(file, one) && !isWithin(config, one));
}

function rootsAmong(sources: readonly Source[], entry: string | undefined): string[] {
  const own = sources.map(({ path }) => path).filter(isScript);
  // If a compiled copy was marked, the sources beside it are what the student wrote.
  if (entry && isScript(entry)) return own.length === 0 || own.includes(entry) ? [entry] : own;

  const foreign = sources.filter(({ path }) => !isScript(path));
  const sizeOf = (some: readonly Source[]): number =>
    some.reduce((sum, { text }) => sum + text.length, 0);
  if (!entry && own.length > 0 && 2 * sizeOf(foreign) <= sizeOf(sources)) return own;
  const found = foreign[0]
    ? `this program is in another language (${entry ?? foreign[0].path})`
    : 'there is none here';
  throw new Error(`design can read only TypeScript and JavaScript, and ${found}`);
}
