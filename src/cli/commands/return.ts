import { join } from 'node:path';
import { Journal } from '../../tools/marking/desk/journal';
import {
  feedbackZipOf,
  finalTableOf,
  Handover,
  LETTERS,
} from '../../tools/marking/return/handover';
import { Register } from '../../tools/marking/return/register';
import { readWorksheet } from '../../tools/marking/return/worksheet';
import { isFile, realPathOf, save } from '../../tools/support/files';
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
    // An older folder of marks has no such file.
    if (!isFile(register.sheet.file))
      register.sheet.addRowsFor(marks.map(({ student }) => student));
    const worksheet =
      values.worksheet === undefined
        ? undefined
        : readWorksheet(values.worksheet, values['grade-column']);
    const grades = worksheet?.filledWith(marks);
    const letters = marks.map((mark) => register.letterFor(mark));

    const handover = new Handover(folder);
    const files = [handover.put('final.csv', finalTableOf(marks)), join(folder, 'feedback.zip')];
    save(join(folder, 'feedback.zip'), feedbackZipOf(letters.filter(({ mark }) => !mark.lacks)));
    if (grades) files.push(handover.put('worksheet.csv', grades.text));
    handover.putLetters(letters);

    const ungraded = marks.filter(({ final }) => final === undefined);
    const warnings = [
      ...ungraded.map(({ student, lacks }) => `${student.name} has no grade: ${lacks}`),
      ...(grades?.warnings ?? []),
    ];
    const journal = new Journal(register);
    const notices = [
      ...marks
        .filter((mark) => journal.lostOf(mark).size > 0)
        .map(
          ({ student }) =>
            `${student.name}: something typed at the desk has been overwritten; the desk offers it again`,
        ),
      ...handover.kept.map((file) => `A file that was edited is kept in ${file}`),
      `Each letter is also a file in ${join(folder, LETTERS)}`,
      ...(worksheet?.advice() ?? []),
    ];
    for (const line of [...warnings, ...notices]) io.print(visible(line));
    io.print(
      `${marks.length - ungraded.length} graded, ${ungraded.length} not. Wrote ${files.join(', ')}`,
    );
    return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
  },
);
