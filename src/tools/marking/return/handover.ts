// The files that go back to the office and to the course site.
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { asText, csvOf } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { isFile, keepBeside, readBytes, readText, save, writing } from '../../support/files';
import { moodleNameFor } from '../submissions/course-sites';
import { fileStemFor } from '../submissions/student';
import type { Letter } from './letter';
import type { Mark } from './mark';

export const LETTERS = 'letters';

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

/** Writes what `return` makes. A file that someone has edited since is kept beside the new one. */
export class Handover {
  readonly kept: string[] = [];
  /** A file with the digest of each text that was ever written. */
  readonly #record: string;
  readonly #ours: ReadonlySet<string>;

  constructor(readonly folder: string) {
    this.#record = join(folder, '.returned');
    this.#ours = new Set(isFile(this.#record) ? readText(this.#record).split('\n') : []);
  }

  put(path: string, text: string): string {
    const file = join(this.folder, path);
    if (!this.#ours.has(digestOf(text)))
      writing(this.#record, () => appendFileSync(this.#record, `${digestOf(text)}\n`));
    if (isFile(file) && readBytes(file).toString() !== text) this.#keepIfEdited(file);
    save(file, text);
    return file;
  }

  /** A student who has no grade now must not keep a letter with an old one. */
  putLetters(letters: readonly Letter[]): void {
    const taken = new Set<string>();
    for (const letter of letters) {
      const stem = fileStemFor(letter.mark.student, taken);
      taken.add(stem.toLowerCase());
      const path = join(LETTERS, `${stem}.txt`);
      if (letter.mark.final !== undefined) this.put(path, String(letter));
      else if (isFile(join(this.folder, path))) {
        this.#keepIfEdited(join(this.folder, path));
        rmSync(join(this.folder, path));
      }
    }
  }

  #keepIfEdited(file: string): void {
    if (!this.#ours.has(digestOf(readBytes(file)))) this.kept.push(keepBeside(file));
  }
}
