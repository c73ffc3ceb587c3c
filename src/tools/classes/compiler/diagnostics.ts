// What the compiler says about a program. It needs no disk, so it works in a browser too.
import ts from 'typescript';

/** The user's own files in a program. */
export function ownFilesIn(program: ts.Program): ts.SourceFile[] {
  return program
    .getSourceFiles()
    .filter((tree) => !tree.isDeclarationFile && !program.isSourceFileFromExternalLibrary(tree));
}

/** The errors in some files. After a syntax error, the others would only confuse. */
export function errorsIn(
  program: ts.Program,
  trees: readonly ts.SourceFile[] = ownFilesIn(program),
): ts.DiagnosticWithLocation[] {
  const syntaxErrors = trees.flatMap((tree) => program.getSyntacticDiagnostics(tree));
  const errors =
    syntaxErrors.length > 0
      ? syntaxErrors
      : trees.flatMap((tree) => program.getSemanticDiagnostics(tree));
  return [...ts.sortAndDeduplicateDiagnostics(errors)].filter(
    (error): error is ts.DiagnosticWithLocation => error.file !== undefined,
  );
}

export function messageOf(error: ts.Diagnostic): string {
  return ts
    .flattenDiagnosticMessageText(error.messageText, '\n')
    .split('\n')
    .slice(0, 2)
    .join('\n');
}

export function lineOfError({ file, start }: ts.DiagnosticWithLocation): number {
  return file.getLineAndCharacterOfPosition(start).line + 1;
}
