import { basename, resolve } from 'node:path';
import ts from 'typescript';
import { readText } from '../../support/files';
import { TYPESCRIPT } from '../../support/sources';
import { fileAround, programOf } from './compiler';
import { lineOfError, messageOf } from './diagnostics';

const { ES2015, ES2022 } = ts.ScriptTarget;

/** The two kinds of JavaScript file that Node loads: with `import`, and with `require`. */
export type Format = 'module' | 'commonjs';

/** Translates the files of one program as `tsc` does, but one at a time, and checks no types. */
export class Translator {
  readonly #parsed = new Map<string, ts.SourceFile>();
  /** The latest program often holds the next file too, and making another is slow. */
  #latest: { format: Format; program: ts.Program } | undefined;

  constructor(
    readonly settings: ts.CompilerOptions,
    readonly within?: string,
  ) {}

  /** The format that a file has at home. */
  formatOf(file: string): Format {
    if (/\.[cm][jt]s$/.test(file)) return /\.m..$/.test(file) ? 'module' : 'commonjs';
    const manifest = fileAround(file, 'package.json');
    if (manifest && /"type"\s*:\s*"module"/.test(readText(manifest))) return 'module';
    const { module = ts.ModuleKind.CommonJS } = this.settings;
    const isModule = TYPESCRIPT.test(file)
      ? module >= ts.ModuleKind.ES2015 && module <= ts.ModuleKind.ESNext
      : ts.isExternalModule(ts.createSourceFile(file, readText(file), ES2022));
    return isModule ? 'module' : 'commonjs';
  }

  /** JavaScript with a source map in it. A syntax error, here or in what it imports, throws. */
  translate(file: string, format: Format, text = readText(file)): string {
    // Under a name that ends in .mts or .cjs, the compiler would ignore the `module` option.
    const name = resolve(file).replace(/\.[cm]([jt]s)$/, '.$1');
    const program = this.#programWith(name, text, format);
    const [error] = program.getSyntacticDiagnostics();
    if (error) {
      const where = resolve(error.file.fileName) === name ? file : error.file.fileName;
      throw new SyntaxError(`${where}:${lineOfError(error)}: ${messageOf(error)}`);
    }
    const outputs: string[] = [];
    const before = format === 'commonjs' ? [forCommonJs] : [];
    program.emit(
      program.getSourceFile(name),
      (_, output) => outputs.push(output),
      undefined,
      false,
      { before },
    );
    const [map = '', javaScript = ''] = outputs;
    const ownMap = map.replace(
      /"sources":\[.*?"\]/,
      () => `"sources":["${encodeURIComponent(basename(file))}"]`,
    );
    return javaScript.replace(
      /(?<=sourceMappingURL=).*$/,
      `data:application/json;base64,${Buffer.from(ownMap).toString('base64')}`,
    );
  }

  #programWith(name: string, text: string, format: Format): ts.Program {
    const latest = this.#latest?.format === format ? this.#latest.program : undefined;
    if (latest?.getSourceFile(name)?.text === text && latest.getSyntacticDiagnostics().length === 0)
      return latest;
    const program = programOf({
      files: [name],
      options: this.#optionsFor(format),
      texts: new Map([[name, text]]),
      parsed: this.#parsed,
      within: this.within,
    });
    this.#latest = { format, program };
    return program;
  }

  #optionsFor(format: Format): ts.CompilerOptions {
    const { target = ES2022, verbatimModuleSyntax, ...settings } = this.settings;
    return {
      experimentalDecorators: settings.experimentalDecorators,
      emitDecoratorMetadata: settings.emitDecoratorMetadata,
      useDefineForClassFields: settings.useDefineForClassFields,
      verbatimModuleSyntax: format === 'module' && verbatimModuleSyntax,
      // Node 20 runs nothing newer, and the compiler no longer writes anything older.
      target: target < ES2015 ? ES2015 : target > ES2022 ? ES2022 : target,
      module: format === 'module' ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS,
      rewriteRelativeImportExtensions: true,
      preserveConstEnums: true,
      sourceMap: true,
      allowJs: true,
      suppressOutputPathCheck: true,
      noCheck: true,
      noLib: true,
      types: [],
    };
  }
}

/** Replaces what only an ES module may have: `import.meta`, and its own `require` or `__dirname`. */
function forCommonJs(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  const meta = `({ url: module.require('node:url').pathToFileURL(module.filename).href, filename: module.filename, dirname: module.path, main: module.id === '.' })`;
  return (tree) => {
    const ownNames = tree.statements
      .filter(ts.isVariableStatement)
      .flatMap(({ declarationList: list }) =>
        list.flags & ts.NodeFlags.BlockScoped ? list.declarations : [],
      )
      .flatMap(({ name, initializer }) => (initializer && ts.isIdentifier(name) ? name.text : []))
      .filter((name) => ['require', '__dirname', '__filename'].includes(name));
    function visit(node: ts.Node): ts.Node {
      if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
        return context.factory.createIdentifier(meta);
      if (ts.isIdentifier(node) && ownNames.includes(node.text))
        return context.factory.createIdentifier(`__own${node.text}`);
      return ts.visitEachChild(node, visit, context);
    }
    return ts.visitEachChild(tree, visit, context);
  };
}
