// Joins the two halves of each mark, and writes the letter that goes with it.
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { asText, Csv, csvOf, numberIn } from '../../support/csv';
import { decode } from '../../support/encoding';
import { isFile, readBytes } from '../../support/files';
import { moodleNameFor } from './course-sites';
import {
  addBlankRows,
  DESIGN_SHEET,
  type DesignMark,
  readDesignMarks,
  readRubric,
  type RubricLine,
} from './design-sheet';
import { MARKS } from './marks-folder';
import { fileStemFor, keyOf, type Student, studentIn } from './student';

/** All three figures are out of 100. */
export interface FinalMark extends Student {
  readonly results?: number;
  readonly design?: number;
  /** Missing if the student is not fully marked. Then `lacks` says why. */
  readonly final?: number;
  readonly letter?: string;
  readonly lacks: string;
}

export function finalMarksIn(folder: string): FinalMark[] {
  const rubric = readRubric();
  const table = new Csv(join(folder, MARKS));
  const sheet = join(folder, DESIGN_SHEET);
  // An older folder of marks has no such file.
  if (!isFile(sheet))
    addBlankRows(
      sheet,
      table.rows.map((row) => studentIn(table, row)),
    );
  const designs = readDesignMarks(sheet, rubric);
  const keys = table.rows.map((row) => keyOf(studentIn(table, row)));

  const marks = table.rows.map((row): FinalMark => {
    const student = studentIn(table, row);
    const mark = designs.get(keyOf(student));
    const cell = table.cell(row, 'score');
    const results = mark?.score ?? (numberIn(cell) <= 100 ? numberIn(cell) : undefined);
    const blanks = rubric
      .filter((_, line) => mark?.points[line] === undefined)
      .map(({ name }) => name);
    const lacks = [
      keys.indexOf(keyOf(student)) !== keys.lastIndexOf(keyOf(student)) &&
        `${table.file} has two rows for this student`,
      results === undefined &&
        (cell
          ? `${table.file}, row ${row.number}, column "score": expected a number from 0 to 100, found "${cell}"`
          : `the results have no score; type one in ${DESIGN_SHEET}`),
      ...(mark?.problems ?? []),
      blanks.length > 0 &&
        !mark?.problems.length &&
        `the design has no mark${blanks.length < rubric.length ? ` for ${blanks.join(', ')}` : ''}`,
    ]
      .filter(Boolean)
      .join('; ');
    if (lacks || !mark || results === undefined) return { ...student, results, lacks };

    const earned = rubric.reduce(
      (sum, { weight }, line) => sum + weight * (mark.points[line] ?? 0),
      0,
    );
    const most = rubric.reduce((sum, { weight }) => sum + 2 * weight, 0);
    const design = (100 * earned) / most;
    const final = Math.round((results + design) / 2);
    const feedback = join(folder, table.cell(row, 'feedback'));
    const letter = [
      `Hanabi: the mark of ${student.name}`,
      `Your mark is ${final} of 100. Your results and your design each give half of it.`,
      `Results: ${results} of 100.${mark.score === undefined ? '' : ' Your teacher has set this in place of the score below.'}`,
      `Design: ${earned} of ${most}.\n${describeRubric(rubric, mark)}`,
      mark.comment && `Comment: ${mark.comment}`,
      isFile(feedback) && `=== About your results\n\n${decode(readBytes(feedback)).trimEnd()}`,
    ];
    return {
      ...student,
      results,
      design: Math.round(design),
      final,
      lacks,
      letter: `${letter.filter(Boolean).join('\n\n')}\n`,
    };
  });
  const strays = [...designs].filter(([key]) => !keys.includes(key));
  return [
    ...marks,
    ...strays.map(([, { student }]) => ({
      ...student,
      lacks: `it is in ${DESIGN_SHEET}, but not in ${MARKS}`,
    })),
  ];
}

export function finalTableOf(marks: readonly FinalMark[]): string {
  const rows = marks.map(({ name, id, results, design, final, lacks }) =>
    [name, id, results, design, final, lacks].map((cell) => asText(String(cell ?? ''))),
  );
  return csvOf([['submission', 'id', 'results', 'design', 'final', 'note'], ...rows]);
}

/** The letters, under the names by which Moodle finds their students. */
export function feedbackZipOf(marks: readonly FinalMark[]): Uint8Array {
  const taken = new Set<string>();
  const letters = marks.flatMap(({ name, id, letter }): [string, Uint8Array][] => {
    const stem = fileStemFor({ name, id: '' }, id ? new Set() : taken);
    taken.add(stem.toLowerCase());
    return letter
      ? [
          [
            /^\d+$/.test(id) ? moodleNameFor({ name: stem, id }, 'feedback.txt') : `${stem}.txt`,
            Buffer.from(letter),
          ],
        ]
      : [];
  });
  return zipSync(Object.fromEntries(letters));
}

function describeRubric(rubric: readonly RubricLine[], { points }: DesignMark): string {
  return rubric
    .map(
      ({ name, weight, descriptors }, line) =>
        `  ${name} (weight ${weight}): ${points[line]} of 2. ${descriptors[points[line] ?? 0]}`,
    )
    .join('\n');
}
