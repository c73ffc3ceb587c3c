import { join } from 'node:path';
import { feedbackZipOf, finalTableOf } from '../../tools/marking/return/handover';
import { Register } from '../../tools/marking/return/register';
import { filledWorksheet } from '../../tools/marking/return/worksheet';
import { realPathOf, save } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand } from '../options';

const OPTIONS = {
  worksheet: { type: 'string' },
  'grade-column': { type: 'string' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  ({ values, positionals }, io) => {
    const [folder, another] = positionals;
    if (!folder || another)
      throw new Error('return needs the folder of the marks, as in: hanabi return marks');
    const filled = join(folder, 'worksheet.csv');
    if (values.worksheet && realPathOf(values.worksheet) === realPathOf(filled)) {
      throw new Error(`${filled} is the file that return writes; give the download another name`);
    }

    const register = new Register(folder);
    const { marks } = register;
    const letters = marks.filter(({ lacks }) => !lacks).map((mark) => register.letterFor(mark));
    const worksheet =
      values.worksheet === undefined
        ? undefined
        : filledWorksheet(values.worksheet, marks, values['grade-column']);
    const files = new Map<string, string | Uint8Array>([
      [join(folder, 'final.csv'), finalTableOf(marks)],
      [join(folder, 'feedback.zip'), feedbackZipOf(letters)],
    ]);
    if (worksheet) files.set(filled, worksheet.text);
    for (const [file, content] of files) save(file, content);

    const ungraded = marks.filter(({ final }) => final === undefined);
    const warnings = [
      ...ungraded.map(({ student, lacks }) => `${student.name} has no grade: ${lacks}`),
      ...(worksheet?.warnings ?? []),
    ];
    for (const warning of warnings) io.print(visible(warning));
    io.print(
      `${marks.length - ungraded.length} graded, ${ungraded.length} not. Wrote ${[...files.keys()].join(', ')}`,
    );
    return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
  },
);
