// The files that go back to the office and to the course site.
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { asText, csvOf } from '../../support/csv';
import { digestOf } from '../../support/digest';
import {
  isFile,
  keepBeside,
  namesIn,
  readBytes,
  readText,
  save,
  writing,
} from '../../support/files';
import { moodleNameFor } from '../submissions/course-sites';
import { fileStemFor, type Student } from '../submissions/student';
import type { Letter } from './letter';
import type { Mark } from './mark';

export const LETTERS = 'letters';

/** A student whom a table names, but who gets no grade. */
export interface Stray {
  readonly student: Student;
  readonly lacks: string;
}

export function finalTableOf(marks: readonly Mark[], strays: readonly Stray[]): string {
  const rows = [
    ...marks.map(({ student, results, design, final, lacks }) => [
      student.name,
      student.id,
      results,
      lacks ? '' : Math.round(design),
      final,
      lacks,
    ]),
    ...strays.map(({ student, lacks }) => [student.name, student.id, '', '', '', lacks]),
  ];
  const header = ['submission', 'id', 'results', 'design', 'final', 'note'];
  return csvOf([header, ...rows.map((row) => row.map((cell) => asText(String(cell ?? ''))))]);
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
  readonly #digests: string;
  readonly #ours: ReadonlySet<string>;

  constructor(readonly folder: string) {
    this.#digests = join(folder, '.returned');
    this.#ours = new Set(isFile(this.#digests) ? readText(this.#digests).split('\n') : []);
  }

  put(path: string, text: string): string {
    const file = join(this.folder, path);
    if (!this.#ours.has(digestOf(text)))
      writing(this.#digests, () => appendFileSync(this.#digests, `${digestOf(text)}\n`));
    if (isFile(file) && readBytes(file).toString() !== text) this.#keepIfEdited(file);
    save(file, text);
    return file;
  }

  /** Takes away a file that is out of date. It returns whether there was one. */
  withdraw(path: string): boolean {
    const file = join(this.folder, path);
    if (!isFile(file)) return false;
    this.#keepIfEdited(file);
    writing(file, () => rmSync(file));
    return true;
  }

  /** Writes these letters, and returns their paths. Every other letter of ours goes, and so do the `earlier` ones. */
  putLetters(letters: readonly Letter[], earlier: readonly string[]): Map<Mark, string> {
    const [paths, taken] = [new Map<Mark, string>(), new Set<string>()];
    for (const { mark } of letters) {
      const stem = fileStemFor(mark.student, taken);
      taken.add(stem.toLowerCase());
      paths.set(mark, `${LETTERS}/${stem}.txt`);
    }
    const current = new Set(paths.values());
    const ours = namesIn(join(this.folder, LETTERS))
      .map((name) => `${LETTERS}/${name}`)
      .filter((path) => earlier.includes(path) || this.#isOurs(join(this.folder, path)));
    for (const path of ours) if (!current.has(path)) this.withdraw(path);
    for (const letter of letters) this.put(paths.get(letter.mark) ?? '', String(letter));
    return paths;
  }

  #isOurs(file: string): boolean {
    return isFile(file) && this.#ours.has(digestOf(readBytes(file)));
  }

  #keepIfEdited(file: string): void {
    if (!this.#isOurs(file)) this.kept.push(keepBeside(file));
  }
}
