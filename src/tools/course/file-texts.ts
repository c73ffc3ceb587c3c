import { basename, relative } from 'node:path';
import ts from 'typescript';
import { compile } from '../classes/compiler/compiler';
import { STRICT } from '../classes/compiler/options';
import { isWithin } from '../support/files';
import { packaged, readPackaged } from '../support/package';
import type { FileTexts } from './messages';

/** These files of the package, and all that the compiler reads for them. Each path begins with `/`. */
export function fileTextsWith(paths: readonly string[]): FileTexts {
  const program = compile({ files: paths.map(packaged), options: STRICT });
  const printer = ts.createPrinter({ removeComments: true });
  const entries = program.getSourceFiles().flatMap((tree): [string, string][] => {
    if (program.isSourceFileDefaultLibrary(tree)) {
      const references = tree.libReferenceDirectives.map(
        ({ fileName }) => `/// <reference lib="${fileName}" />\n`,
      );
      return [[`/lib/${basename(tree.fileName)}`, references.join('') + printer.printFile(tree)]];
    }
    const path = `/${relative(packaged('.'), tree.fileName).replaceAll('\\', '/')}`;
    const isOurs =
      isWithin(tree.fileName, packaged('.')) && !/^\/dist\/|\/node_modules\//.test(path);
    return isOurs ? [[path, readPackaged(path).replaceAll('\r\n', '\n')]] : [];
  });
  return Object.fromEntries(entries);
}
