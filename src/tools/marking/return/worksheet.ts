// Moodle's grading worksheet. Its headers are in the teacher's language, so it is filled in, never made.
import { Csv, type CsvRow, numberIn } from '../../support/csv';
import type { Mark } from './mark';

const GRADE_HEADERS = ['grade', 'оценка'];

/** The worksheet with the grades in it, and what the lecturer should know before uploading it. */
export function filledWorksheet(
  file: string,
  marks: readonly Mark[],
  gradeHeader?: string,
): { text: string; warnings: string[] } {
  const sheet = new Csv(file);
  const header =
    gradeHeader ?? sheet.header.find((name) => GRADE_HEADERS.includes(name.toLowerCase()));
  if (header === undefined)
    throw new Error(
      `${file} has no column "Grade" or "Оценка"; name its column of grades with --grade-column`,
    );
  const column = sheet.columnOf(header);
  const idOf = (row: CsvRow): string | undefined => /\d+$/.exec(row.cells[0]?.trim() ?? '')?.[0];

  const grades = new Map<CsvRow, string>();
  const warnings: string[] = [];
  for (const {
    student: { name, id },
    final,
  } of marks) {
    if (final === undefined) continue;
    const row = sheet.rows.find((one) => idOf(one) === id);
    if (!row) {
      warnings.push(
        `${name} has a mark, but ${id ? `no row of the worksheet ends in the ID ${id}` : 'no ID to find a row of the worksheet by'}`,
      );
      continue;
    }
    const maximum = row.cells[column + 1]?.trim() ?? '';
    if (!(numberIn(maximum) > 0)) {
      throw new Error(
        `${file}, row ${row.number}: expected the maximum grade after "${header}", found "${maximum}"; a scale cannot be filled in`,
      );
    }
    const grade = ((final * numberIn(maximum)) / 100).toFixed(2);
    grades.set(row, maximum.includes(',') ? grade.replace('.', ',') : grade);
    if (final === 0) warnings.push(`${name} has 0, which some versions of Moodle skip`);
  }
  return { text: sheet.withCells(column, grades), warnings };
}
