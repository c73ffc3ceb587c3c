// The files that go back to the office and to the course site.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { csvOf } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { digestOfFile, isFile, keepBeside, save, writing } from '../../support/files';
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
    ...marks.map(({ record, student: { name, id }, results, design, final, lacks, adjustment }) => {
      const figures = [results, lacks ? '' : Math.round(design), final];
      return [name, id, ...figures, lacks, adjustment || '', record.textOf('reason')];
    }),
    ...strays.map(({ student, lacks }) => [student.name, student.id, '', '', '', lacks, '', '']),
  ];
  const header = ['submission', 'id', 'results', 'design', 'final', 'note', 'adjustment', 'reason'];
  return csvOf([header, ...rows]);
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

  /** `written` has the digest of each file that is ours, by its path. */
  constructor(
    readonly folder: string,
    readonly written: Record<string, string>,
  ) {}

  put(path: string, text: string): string {
    const file = join(this.folder, path);
    if (digestOfFile(file) !== digestOf(text)) this.withdraw(path);
    save(file, text);
    this.written[path] = digestOf(text);
    return file;
  }

  /** Takes away a file that is out of date. It returns whether there was one. */
  withdraw(path: string): boolean {
    const file = join(this.folder, path);
    if (!isFile(file)) return false;
    if (digestOfFile(file) !== this.written[path]) this.kept.push(keepBeside(file));
    writing(file, () => rmSync(file));
    return true;
  }

  /** Writes these letters. Every other letter of ours goes. */
  putLetters(letters: readonly Letter[]): void {
    const [texts, taken] = [new Map<string, string>(), new Set<string>()];
    for (const letter of letters) {
      const stem = fileStemFor(letter.mark.student, taken);
      taken.add(stem.toLowerCase());
      texts.set(`${LETTERS}/${stem}.txt`, String(letter));
    }
    for (const path of Object.keys(this.written))
      if (path.startsWith(`${LETTERS}/`) && !texts.has(path)) this.withdraw(path);
    for (const [path, text] of texts) this.put(path, text);
  }
}
