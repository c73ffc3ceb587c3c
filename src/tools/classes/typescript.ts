import ts from 'typescript';

/** Translates one file to JavaScript without checking its types. A syntax error throws. */
export function translate(file: string, source: string, options: ts.CompilerOptions = {}): string {
  const output = ts.transpileModule(source, {
    // Under a name that ends in .mjs or .mts, the compiler would ignore the `module` option.
    fileName: file.replace(/\.m([jt]s)$/, '.$1'),
    reportDiagnostics: true,
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, ...options },
  });
  const [error] = output.diagnostics ?? [];
  if (!error) return output.outputText;
  const line = source.slice(0, error.start).split('\n').length;
  throw new SyntaxError(
    `${file}:${line}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`,
  );
}
