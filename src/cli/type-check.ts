import { relative } from 'node:path';
import ts from 'typescript';
import { compile, fileAround, settingsIn } from '../tools/classes/compiler/compiler';
import { errorsIn, lineOfError, ownFilesIn } from '../tools/classes/compiler/diagnostics';
import { quietHabitIn } from '../tools/classes/compiler/python-habits';
import { lineOf } from '../tools/classes/compiler/syntax';
import { describeExplanation, firstErrorIn } from '../tools/classes/compiler/type-errors';
import type { Io } from './io';

// An override without the word `override`. `tsc --strict` lets it pass.
const NO_OVERRIDE = [4114, 4115, 4116];

export function settingsFor(file: string): ts.CompilerOptions {
  const config = fileAround(file, 'tsconfig.json');
  return config ? settingsIn(config) : { strict: true, noImplicitOverride: true };
}

/** Reports the first error, or any line that compiles and cannot be meant. */
export function hasRightTypes(file: string, io: Io): boolean {
  const options = {
    ...settingsFor(file),
    types: ['node'],
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  const program = compile({ files: [file], options });
  const allowed = fileAround(file, 'tsconfig.json') ? [] : NO_OVERRIDE;
  const error = firstErrorIn(program, ownFilesIn(program), allowed);
  if (error?.tree.referencedFiles.some(({ fileName }) => !fileName.endsWith('.d.ts'))) {
    throw new Error(
      'files that are joined by /// <reference> cannot be run; use import and export',
    );
  }
  if (error) {
    io.warn(describeExplanation(relative('.', error.tree.fileName), error.tree.text, error));
    return false;
  }
  for (const slip of errorsIn(program))
    io.warn(
      `${relative('.', slip.file.fileName)}:${lineOfError(slip)}: note: this overrides a member of the superclass; write \`override\` before it`,
    );
  for (const tree of ownFilesIn(program)) {
    const habit = quietHabitIn(tree, program.getTypeChecker());
    if (habit)
      io.warn(`${relative('.', tree.fileName)}:${lineOf(habit.node)}: warning: ${habit.hint}`);
  }
  return true;
}
