import ts from 'typescript';
import { FIXED, STRICT } from '../../classes/compiler/options';
import { awaitsAtTop } from '../../classes/compiler/syntax';
import { type Detail, instrument } from '../../classes/recorder/instrument';
import type { EditedFile, FileTexts } from '../messages';
import { pathImported } from './loader';

const OPTIONS = { ...STRICT, ...FIXED, paths: { 'hanabi-oop': ['/src/index.ts'] } };
const TRANSLATION = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  inlineSourceMap: true,
};
const GLOBALS = '/globals.d.ts';

/** The files that the compiler sees in a browser: the page's texts, and the student's drafts in place of some. */
export class Library {
  readonly service: ts.LanguageService;
  readonly #texts: Map<string, string>;
  readonly #versions = new Map<string, number>();

  /** `globals` declares what a program may use without an import. */
  constructor(fileTexts: FileTexts, roots: readonly string[], globals: string) {
    this.#texts = new Map([...Object.entries(fileTexts), [GLOBALS, globals]]);
    this.service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getScriptFileNames: () => [...new Set([GLOBALS, ...roots, ...this.#versions.keys()])],
      getScriptVersion: (file) => String(this.#versions.get(file)),
      getScriptSnapshot: (file) =>
        this.#texts.has(file)
          ? ts.ScriptSnapshot.fromString(this.#texts.get(file) ?? '')
          : undefined,
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/lib/lib.es2024.d.ts',
      readFile: (file) => this.#texts.get(file),
      fileExists: (file) => this.#texts.has(file),
      useCaseSensitiveFileNames: () => true,
    });
  }

  /** The program, and the tree of one file in it. */
  open({ file, text = this.#texts.get(file) ?? '' }: Partial<EditedFile> & { file: string }): {
    program: ts.Program;
    tree: ts.SourceFile;
  } {
    if (this.#texts.get(file) !== text || !this.#versions.has(file))
      this.#versions.set(file, (this.#versions.get(file) ?? 0) + 1);
    this.#texts.set(file, text);
    const program = this.service.getProgram();
    const tree = program?.getSourceFile(file);
    if (!program || !tree) throw new Error(`cannot read ${file}`);
    return { program, tree };
  }

  /** The JavaScript of a file and of all that it imports. Each loop is guarded. */
  modulesOf(entry: string, records?: Detail): FileTexts {
    const modules: Record<string, string> = {};
    const files = new Set([entry]);
    for (const file of files) {
      const tree = ts.createSourceFile(
        file.slice(1),
        this.#texts.get(file) ?? '',
        ts.ScriptTarget.Latest,
        true,
      );
      const source = instrument(tree, { isOwn: true, records, guardsLoops: true });
      const code = ts.transpileModule(source, { compilerOptions: TRANSLATION }).outputText;
      modules[file] = awaitsAtTop(tree) ? `(async () => {${code}\n})();` : code;
      for (const { fileName } of ts.preProcessFile(code, true, true).importedFiles)
        if (this.#texts.has(pathImported(fileName, file))) files.add(pathImported(fileName, file));
    }
    return modules;
  }
}
