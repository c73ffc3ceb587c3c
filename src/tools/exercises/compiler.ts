import { resolve } from 'node:path';
import ts from 'typescript';
import { packaged } from '../support/package';

const GLOBALS = resolve(packaged('globals.d.ts'));

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  // All of Node's types would take a second to read, and an exercise needs only console.log.
  types: [],
  paths: { 'hanabi-oop': [packaged('dist/index.d.ts')] },
  strict: true,
  noImplicitOverride: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: true,
};

export interface Compiled {
  readonly tree: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  readonly errors: readonly ts.Diagnostic[];
}

/** Checks the types of one file. It remembers all other files, so only its first use is slow. */
export class Compiler {
  readonly #host = ts.createCompilerHost(OPTIONS, true);
  readonly #trees = new Map<string, ts.SourceFile | undefined>();
  #program: ts.Program | undefined;

  constructor() {
    this.#remember(GLOBALS, 'declare const console: { log(...values: unknown[]): void };');
    const read = this.#host.getSourceFile.bind(this.#host);
    this.#host.getSourceFile = (file, version) => {
      if (!this.#trees.has(resolve(file))) this.#trees.set(resolve(file), read(file, version));
      return this.#trees.get(resolve(file));
    };
  }

  compile(file: string, source: string): Compiled {
    const tree = this.#remember(file, source);
    const program = ts.createProgram([file, GLOBALS], OPTIONS, this.#host, this.#program);
    this.#program = program;
    const syntaxErrors = program.getSyntacticDiagnostics(tree);
    const errors = syntaxErrors.length > 0 ? syntaxErrors : program.getSemanticDiagnostics(tree);
    return { tree, checker: program.getTypeChecker(), errors };
  }

  #remember(file: string, source: string): ts.SourceFile {
    const tree = ts.createSourceFile(
      file.replaceAll('\\', '/'),
      source,
      ts.ScriptTarget.ES2023,
      true,
    );
    this.#trees.set(resolve(file), tree);
    return tree;
  }
}
