// The names that Moodle and Canvas give to a student's folder or file.
import type { Student } from './student';

const MOODLE = /^(.+)_(\d*)_assignsubmission_[a-z]+_?(.*?)\/?$/s;
const CANVAS = /^([^\s/]+?)(?:_LATE|_late)?_(\d+)_(\d{4,})_([^/]+)$/s;

/** Whose entry of a class this is, and what they called the file, if a course site has named it. */
export function ownerOf(
  entry: string,
  all: readonly string[],
): (Student & { file: string }) | undefined {
  const [, name, id = '', file = ''] = MOODLE.exec(entry) ?? [];
  return name ? { name, id, file: file || entry } : canvasOwnerOf(entry, all);
}

/** The name under which Moodle gives a file of a feedback zip to a student. */
export function moodleNameFor({ name, id }: Student, file: string): string {
  return `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file_${file}`;
}

function canvasOwnerOf(entry: string, all: readonly string[]): ReturnType<typeof ownerOf> {
  const [, name, id = '', fileId, file = ''] = CANVAS.exec(entry) ?? [];
  // In hw_1_2026_a.zip and hw_1_2026_b.zip, the numbers are no IDs.
  if (!name || all.some((other) => other !== entry && CANVAS.exec(other)?.[3] === fileId))
    return undefined;
  // Canvas calls a second upload of game.py game-1.py, which no import would find.
  const original = file.replace(/-\d+(?=\.\w+$)/, '');
  const own = all.flatMap((other) => (CANVAS.exec(other)?.[2] === id ? other : []));
  const isOnlyCopy =
    own.filter((other) => other.replace(/-\d+(?=\.\w+$)/, '').endsWith(`_${original}`)).length ===
    1;
  return { name, id, file: isOnlyCopy ? original : file };
}
