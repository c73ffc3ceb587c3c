import ts from 'typescript';

/** Translates one file to JavaScript without checking its types. A syntax error throws. */
export function translate(
  file: string,
  source: string,
  useDefineForClassFields = true,
): ts.TranspileOutput {
  const output = ts.transpileModule(source, {
    // Under a name that ends in .mjs or .mts, the compiler would ignore the `module` option.
    fileName: file.replace(/\.m([jt]s)$/, '.$1'),
    reportDiagnostics: true,
    transformers: { before: [forCommonJs] },
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      sourceMap: true,
      useDefineForClassFields,
    },
  });
  const [error] = output.diagnostics ?? [];
  if (!error) return output;
  const line = source.slice(0, error.start).split('\n').length;
  throw new SyntaxError(
    `${file}:${line}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`,
  );
}

/** Renames what an ES module has and CommonJS cannot: `import.meta`, and a `require` of its own. */
function forCommonJs(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  return (tree) => {
    const hasOwnRequire = /^(const|let) require\b/m.test(tree.text);
    function visit(node: ts.Node): ts.Node {
      if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
        return context.factory.createIdentifier('__importMeta');
      if (hasOwnRequire && ts.isIdentifier(node) && node.text === 'require')
        return context.factory.createIdentifier('__require');
      return ts.visitEachChild(node, visit, context);
    }
    return ts.visitEachChild(tree, visit, context);
  };
}
