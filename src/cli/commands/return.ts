import { join } from 'node:path';
import { MarksFolder } from '../../tools/marking/records/marks-folder';
import { giveBack, WORKSHEET } from '../../tools/marking/return/give-back';
import { readWorksheet } from '../../tools/marking/return/read-worksheet';
import { realPathOf } from '../../tools/support/files';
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
    const filled = join(folder, WORKSHEET);
    if (values.worksheet && realPathOf(values.worksheet) === realPathOf(filled)) {
      throw new Error(`${filled} is the file that return writes; give the download another name`);
    }

    const worksheet =
      values.worksheet === undefined
        ? undefined
        : readWorksheet(values.worksheet, values['grade-column']);
    const marks = new MarksFolder(folder, io.print);
    const { warnings, notices, summary } = marks.open((roster) =>
      giveBack(marks, roster, worksheet),
    );
    for (const line of [...warnings, ...notices, ...marks.troubles.values()])
      io.print(visible(line));
    io.print(summary);
    return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
  },
);
