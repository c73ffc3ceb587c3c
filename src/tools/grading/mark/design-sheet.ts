// design.csv, which the lecturer fills in.
import { appendFileSync, existsSync } from 'node:fs';
import { asText, Csv, csvOf, type CsvRow, numberIn } from '../../support/csv';
import { save, writing } from '../../support/files';
import { readPackaged } from '../../support/package';
import { keyOf, type Student, studentIn } from './student';

export const DESIGN_SHEET = 'design.csv';

export interface RubricLine {
  readonly name: string;
  readonly weight: number;
  /** What earns 0, 1 and 2. */
  readonly descriptors: readonly string[];
}

export interface DesignMark {
  /** For each line of the rubric, its points, unless the cell is blank. */
  readonly points: readonly (number | undefined)[];
  /** It overrides the score of the results. */
  readonly score: number | undefined;
  readonly comment: string;
  /** The cells that make no sense, each with its place and the cause. */
  readonly problems: readonly string[];
}

/** The rubric is the one that students read, in the assignment. */
export function readRubric(): RubricLine[] {
  const [, section = ''] = readPackaged('docs/assignment.md').split('## The rubric');
  return section.split('\n').flatMap((row) => {
    const [, name = '', weight = '', ...descriptors] = row
      .split('|')
      .map((cell) => cell.trim().replaceAll('`', ''));
    return /^\d$/.test(weight)
      ? { name, weight: Number(weight), descriptors: descriptors.slice(0, 3) }
      : [];
  });
}

/** It only ever adds to the end of the file, so nothing that was typed can change. */
export function addBlankRows(file: string, students: readonly Student[]): void {
  if (!existsSync(file))
    save(
      file,
      csvOf([['submission', 'id', ...readRubric().map(({ name }) => name), 'score', 'comment']]),
    );
  const sheet = new Csv(file);
  const known = new Set(sheet.rows.map((row) => keyOf(studentIn(sheet, row))));
  const rows = students
    .filter((student) => !known.has(keyOf(student)))
    .map(({ name, id }) =>
      sheet.header
        .map(() => '')
        .with(sheet.columnOf('submission'), asText(name))
        .with(sheet.columnOf('id'), id),
    );
  if (rows.length > 0) writing(file, () => appendFileSync(file, sheet.addition(rows)));
}

/** The marks by each student's key, with the student as the file names them. */
export function readDesignMarks(
  file: string,
  rubric: readonly RubricLine[],
): Map<string, DesignMark & { student: Student }> {
  const sheet = new Csv(file);
  const marks = new Map<string, DesignMark & { student: Student }>();
  for (const row of sheet.rows) {
    const student = studentIn(sheet, row);
    const mark = markIn(sheet, row, rubric);
    const twice = marks.has(keyOf(student))
      ? [`${file}, row ${row.number}: ${student.name} has an earlier row too`]
      : [];
    marks.set(keyOf(student), { ...mark, student, problems: [...mark.problems, ...twice] });
  }
  return marks;
}

function markIn(sheet: Csv, row: CsvRow, rubric: readonly RubricLine[]): DesignMark {
  const problems: string[] = [];
  function numberAt(
    column: string,
    expected: string,
    isRight: (value: number) => boolean,
  ): number | undefined {
    const cell = sheet.cell(row, column);
    if (isRight(numberIn(cell))) return numberIn(cell);
    if (cell !== '')
      problems.push(
        `${sheet.file}, row ${row.number}, column "${column}": expected ${expected}, found "${cell}"`,
      );
    return undefined;
  }
  if (row.cells.slice(sheet.header.length).join('').trim() !== '') {
    problems.push(
      `${sheet.file}, row ${row.number}: it has more cells than the first row; put a text with a comma in double quotes`,
    );
  }
  return {
    points: rubric.map(({ name }) =>
      numberAt(name, '0, 1 or 2', (value) => [0, 1, 2].includes(value)),
    ),
    score: numberAt('score', 'a number from 0 to 100', (value) => value <= 100),
    comment: sheet.cell(row, 'comment'),
    problems,
  };
}
