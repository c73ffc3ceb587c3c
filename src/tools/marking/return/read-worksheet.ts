import { Csv } from '../../support/csv';
import { CanvasGradebook } from './canvas';
import { MOODLE, MoodleWorksheet, TeamWorksheet } from './moodle';
import type { Worksheet } from './worksheet';

/** Tells the course site by the headers. */
export function readWorksheet(file: string, gradeColumn?: string): Worksheet {
  const advice = '; name its column of grades with --grade-column';
  const table = new Csv(file, [gradeColumn ?? MOODLE.grade], advice);
  const hasAny = (names: readonly string[]): boolean => names.some((name) => table.has(name));
  const column = gradeColumn ?? MOODLE.grade.find((name) => table.has(name)) ?? '';
  if (table.has('ID') && hasAny(['Student', 'LastName'])) return new CanvasGradebook(table, column);
  if (gradeColumn === undefined && !hasAny(MOODLE.maximum)) {
    throw new Error(
      `${file} has no column "${MOODLE.maximum.join('" or "')}", and a scale cannot be filled in; if the maximum stands right after the grade, add --grade-column ${column}`,
    );
  }
  return new (hasAny(MOODLE.group) ? TeamWorksheet : MoodleWorksheet)(table, column);
}
