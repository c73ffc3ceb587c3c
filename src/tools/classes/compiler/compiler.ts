import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { fieldOf } from '../../support/fields';
import { isFile, isWithin, readText } from '../../support/files';
import { inRightCase } from '../../support/imports';
import { packaged } from '../../support/package';
import { FIXED } from './options';

/** The compiler's own files and Node's types never change, and reading them takes a second. */
const libraries = new Map<string, ts.SourceFile | undefined>();

const NODES_TYPES = dirname(require.resolve('@types/node/package.json'));
const OUR_LIBRARIES = [dirname(require.resolve('typescript')), NODES_TYPES, packaged('dist')];

export interface Compilation {
  readonly files: readonly string[];
  readonly options: ts.CompilerOptions;
  /** Modules of Node's that the program does not use. Leaving out their types saves time. */
  readonly withoutModules?: readonly string[];
  /** Files that are not read from the disk, by their full paths. */
  readonly texts?: ReadonlyMap<string, string>;
  /** Where to keep the user's syntax trees, if several programs will share them. */
  readonly parsed?: Map<string, ts.SourceFile>;
  /** A submission's folder. No import reaches a file outside it, but for our own libraries. */
  readonly within?: string;
}

/** Reads some files and all that they import, to check their types. It runs nothing. */
export function compile(compilation: Compilation): ts.Program {
  const given = compilation.options;
  const options = {
    lib: [libraryFor(given)],
    types: ['node'],
    ...given,
    ...FIXED,
    typeRoots: [dirname(NODES_TYPES)],
    paths: { ...given.paths, 'hanabi-oop': [packaged('dist/index.d.ts')] },
  };
  return programOf({ ...compilation, options });
}

/** What `tsc` takes for that target, without a browser's part. Node's types need at least ES2020. */
function libraryFor({ target = ts.ScriptTarget.ES2024 }: ts.CompilerOptions): string {
  const least = target < ts.ScriptTarget.ES2020 ? ts.ScriptTarget.ES2020 : target;
  return ts.getDefaultLibFileName({ target: least }).replace('.full', '');
}

export function programOf({
  files,
  options,
  texts,
  parsed,
  within,
  withoutModules = [],
}: Compilation): ts.Program {
  const host = ts.createCompilerHost(options);
  // Comments are most of the libraries, and no check needs them.
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const readLibrary = host.getSourceFile.bind(host);
  host.getSourceFile = (file, version) => {
    const isOurs = OUR_LIBRARIES.some((folder) => isWithin(file, folder));
    if (within && !isOurs && !isWithin(file, within)) return undefined;
    if ((isOurs || file.includes('/node_modules/')) && file.endsWith('.d.ts')) {
      if (withoutModules.some((name) => file.includes(`/@types/node/${name}.`))) return undefined;
      if (!libraries.has(file)) libraries.set(file, readLibrary(file, version));
      return libraries.get(file);
    }
    if (within && !isWithin(file, within)) return undefined;
    const text = texts?.get(resolve(file)) ?? (isFile(file) ? readText(file) : undefined);
    if (text === undefined) return undefined;
    const tree = parsed?.get(file + text) ?? ts.createSourceFile(file, text, version, true);
    parsed?.set(file + text, tree);
    return tree;
  };
  const cache = ts.createModuleResolutionCache(host.getCurrentDirectory(), (name) => name, options);
  host.resolveModuleNameLiterals = (names, from) =>
    names.map(({ text }) => {
      // Node's types declare their own modules. Searching the disk for each would take half a second.
      if (from.includes('/@types/node/')) return { resolvedModule: undefined };
      const name =
        text.startsWith('.') && !text.endsWith('/')
          ? inRightCase(resolve(dirname(from), text))
          : text;
      return ts.resolveModuleName(name, from, options, host, cache);
    });
  return ts.createProgram(
    files.map((file) => resolve(file)),
    options,
    host,
  );
}

/** The nearest file of that name, beside a file or above it, but not above `top`. */
export function fileAround(file: string, name: string, top?: string): string | undefined {
  const isInside = (path: string): boolean => !top || isWithin(path, top);
  return ts.findConfigFile(dirname(resolve(file)), (path) => isInside(path) && isFile(path), name);
}

/** The settings in a tsconfig.json. Any that the compiler does not know are left out. */
export function settingsIn(file: string): ts.CompilerOptions {
  const config: unknown = ts.readConfigFile(file, (name) => readText(name)).config;
  const { options } = ts.parseJsonConfigFileContent(
    config,
    { ...ts.sys, readDirectory: () => [] },
    dirname(resolve(file)),
  );
  // The target will be replaced, and it is what decides this setting.
  const isModern = (options.target ?? ts.ScriptTarget.ES2022) >= ts.ScriptTarget.ES2022;
  // Before TypeScript 6, no compiler was strict unless it was asked to be.
  return { useDefineForClassFields: isModern, strict: false, ...options };
}

/** The files and folders that a tsconfig.json writes or leaves out. Today's compiler no longer knows `out`. */
export function outputsIn(file: string): string[] {
  const config: unknown = ts.readConfigFile(file, (name) => readText(name)).config;
  const { outDir, outFile } = settingsIn(file);
  const named = [
    outDir,
    outFile,
    fieldOf(fieldOf(config, 'compilerOptions'), 'out'),
    fieldOf(config, 'exclude'),
  ].flat();
  return named.flatMap((path) =>
    typeof path === 'string' ? resolve(dirname(file), path.replace(/(\/\*+)+$/, '')) : [],
  );
}
