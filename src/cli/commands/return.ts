import { join } from 'node:path';
import { feedbackZipOf, finalMarksIn, finalTableOf } from '../../tools/grading/mark/final-marks';
import { filledWorksheet } from '../../tools/grading/mark/worksheet';
import { realPathOf, save } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { printHelp } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions } from '../options';

const OPTIONS = {
  worksheet: { type: 'string' },
  'grade-column': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export function run(args: string[], io: Io): number {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(io);
  const [folder, another] = positionals;
  if (!folder || another)
    throw new Error('return needs the folder of the marks, as in: hanabi return marks');
  const filled = join(folder, 'worksheet.csv');
  if (values.worksheet && realPathOf(values.worksheet) === realPathOf(filled)) {
    throw new Error(`${filled} is the file that return writes; give the download another name`);
  }

  const marks = finalMarksIn(folder);
  const worksheet =
    values.worksheet === undefined
      ? undefined
      : filledWorksheet(values.worksheet, marks, values['grade-column']);
  const files = new Map<string, string | Uint8Array>([
    [join(folder, 'final.csv'), finalTableOf(marks)],
    [join(folder, 'feedback.zip'), feedbackZipOf(marks)],
  ]);
  if (worksheet) files.set(filled, worksheet.text);
  for (const [file, content] of files) save(file, content);

  const ungraded = marks.filter(({ final }) => final === undefined);
  const warnings = [
    ...ungraded.map(({ name, lacks }) => `${name} has no grade: ${lacks}`),
    ...(worksheet?.warnings ?? []),
  ];
  for (const warning of warnings) io.print(visible(warning));
  io.print(
    `${marks.length - ungraded.length} graded, ${ungraded.length} not. Wrote ${[...files.keys()].join(', ')}`,
  );
  return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
}
