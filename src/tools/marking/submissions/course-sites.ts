// The names that Moodle and Canvas give to a student's folder or file.
import { type Files, sourcesIn } from '../../support/listing';
import type { Student } from './student';

const MOODLE = /^(.+)_(\d*)_assignsubmission_[a-z]+_?(.*?)\/?$/s;
const CANVAS = /^([^\s/]+?(?:_\d)?)(?:_LATE|_late)?_(\d+)_(\d{4,})_([^/]+)$/s;
// An anonymous ID is in no gradebook, so it becomes the name.
const CANVAS_ANONYMOUS = /^(?:LATE_)?(anon_[A-Za-z\d]+)_()(\d{4,})_([^/]+)$/s;

export interface Owner extends Student {
  /** What the student called the file. */
  readonly file: string;
  /** What they called it if the site has added a number, as Canvas does to a file that is sent again. */
  readonly unnumbered?: string;
}

/** Whose entry of a class this is, if a course site has named it. */
export function ownerOf(entry: string, all: readonly string[]): Owner | undefined {
  const [, name, id = '', file = ''] = MOODLE.exec(entry) ?? [];
  return name ? { name, id, file: file || entry } : canvasOwnerOf(entry, all);
}

/** The name under which Moodle gives a file of a feedback zip to a student. */
export function moodleNameFor({ name, id }: Student, file: string): string {
  return `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file_${file}`;
}

/** A file that was sent again gets its name back. A student's own level-2.js is known by its use. */
export function withOwnNames(files: Files, owners: readonly Owner[]): Files {
  const texts = sourcesIn(files).map(({ text }) => text);
  const renamed = new Map(files);
  for (const { file, unnumbered = file } of owners) {
    const bytes = files.get(file);
    const isUsed = texts.some((text) => text.includes(`/${file.split('.')[0]}`));
    const isAlone = owners.filter((other) => other.unnumbered === unnumbered).length === 1;
    if (!bytes || isUsed || !isAlone) continue;
    renamed.delete(file);
    renamed.set(unnumbered, bytes);
  }
  return renamed;
}

function canvasOwnerOf(entry: string, all: readonly string[]): Owner | undefined {
  const partsOf = (text: string): string[] =>
    CANVAS_ANONYMOUS.exec(text) ?? CANVAS.exec(text) ?? [];
  const [, name, id = '', fileId, file = ''] = partsOf(entry);
  // In hw_1_2026_a.zip and hw_1_2026_b.zip, the numbers are no IDs.
  if (!name || all.some((other) => other !== entry && partsOf(other)[3] === fileId))
    return undefined;
  return { name, id, file, unnumbered: file.replace(/^([^.]+)-\d+(?=\.|$)/, '$1') };
}
