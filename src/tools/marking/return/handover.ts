// The files that go back to the office and to the course site.
import { zipSync } from 'fflate';
import { asText, csvOf } from '../../support/csv';
import { moodleNameFor } from '../submissions/course-sites';
import { fileStemFor } from '../submissions/student';
import type { Letter } from './letter';
import type { Mark } from './mark';

export function finalTableOf(marks: readonly Mark[]): string {
  const rows = marks.map(({ student, results, design, final, lacks }) =>
    [student.name, student.id, results, lacks ? '' : Math.round(design), final, lacks].map((cell) =>
      asText(String(cell ?? '')),
    ),
  );
  return csvOf([['submission', 'id', 'results', 'design', 'final', 'note'], ...rows]);
}

/** The letters, under the names by which Moodle finds their students. */
export function feedbackZipOf(letters: readonly Letter[]): Uint8Array {
  const taken = new Set<string>();
  const entries = letters.map((letter): [string, Uint8Array] => {
    const { name, id } = letter.mark.student;
    const stem = fileStemFor({ name, id: '' }, id ? new Set() : taken);
    taken.add(stem.toLowerCase());
    const file = /^\d+$/.test(id)
      ? moodleNameFor({ name: stem, id }, 'feedback.txt')
      : `${stem}.txt`;
    return [file, Buffer.from(String(letter))];
  });
  return zipSync(Object.fromEntries(entries));
}
