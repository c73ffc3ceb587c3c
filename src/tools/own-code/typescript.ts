import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type ts from 'typescript';
import { fieldOf } from '../text/fields';

export type TypeScript = typeof ts;

/** The compiler is an optional peer. It may be installed beside this package, or where you work. */
export function findTypeScript(): TypeScript | undefined {
  for (const from of [__filename, resolve('package.json')]) {
    try {
      const found: unknown = createRequire(from)('typescript');
      if (isTypeScript(found)) return found;
    } catch {
      // It is not there.
    }
  }
  return undefined;
}

export function typeScriptFor(purpose: string): TypeScript {
  const found = findTypeScript();
  if (found) return found;
  throw new Error(`${purpose} needs the typescript package; run: npm install typescript@6`);
}

/** Translates one file to JavaScript without checking its types. A syntax error throws. */
export function translate(file: string, source: string, options: ts.CompilerOptions = {}): string {
  const compiler = typeScriptFor(file);
  const output = compiler.transpileModule(source, {
    // Under a name that ends in .mjs or .mts, the compiler would ignore the `module` option.
    fileName: file.replace(/\.m([jt]s)$/, '.$1'),
    reportDiagnostics: true,
    compilerOptions: {
      target: compiler.ScriptTarget.ES2022,
      module: compiler.ModuleKind.CommonJS,
      esModuleInterop: true,
      ...options,
    },
  });
  const [error] = output.diagnostics ?? [];
  if (!error) return output.outputText;
  const line = source.slice(0, error.start).split('\n').length;
  throw new SyntaxError(
    `${file}:${line}: ${compiler.flattenDiagnosticMessageText(error.messageText, ' ')}`,
  );
}

function isTypeScript(module: unknown): module is TypeScript {
  return typeof fieldOf(module, 'transpileModule') === 'function';
}
