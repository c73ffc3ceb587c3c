// The copies of students' files, and the feedback, in a folder of marks. They are only ever read as text.
import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileInside, isFile, namesIn, readText, removeIfFree, save } from '../../support/files';
import { isOurPage } from '../../support/html';
import type { Files } from '../../support/listing';
import type { WorkCopy } from './hand-in';
import type { StudentRecord } from './student-record';

const MAX_BYTES = 200_000;

/** Keeps a copy of a student's files, in place of the last one. The kit's large page is left out. */
export function saveCopy(marks: string, stem: string, files: Files): WorkCopy {
  // Windows drops dots at the end of a folder's name, and `..` would be another folder.
  const folder = `${workFolderIn(marks)}/${stem.replace(/[. ]$/, '_')}`;
  removeIfFree(join(marks, folder));
  const own = [...files].filter(([path, bytes]) => !(path.endsWith('.html') && isOurPage(bytes)));
  for (const [path, bytes] of own) save(join(marks, folder, path), bytes);
  return { folder, paths: own.map(([path]) => path) };
}

export function readCopy(marks: string, copy: WorkCopy, path: string): string | Error {
  const file = fileInside(marks, `${copy.folder}/${path}`);
  if (!file) return new Error('missing, or a link');
  if (statSync(file).size > MAX_BYTES) return new Error('too large to draw');
  const text = readText(file);
  return text.includes('\0') ? new Error('not text') : text.replace(/\r\n?/g, '\n');
}

/** A work: its fingerprint, and the lines of each file, without their indentation. */
export interface Version {
  readonly work: string;
  readonly files: ReadonlyMap<string, readonly string[]>;
}

/** The lines are there to place remarks. So for a student who has none, no file is read. */
export function versionOf(record: StudentRecord, marks: string): Version {
  const { copy } = record.handIn;
  const files = new Map<string, string[]>();
  for (const path of copy && record.remarks.length > 0 ? copy.paths : []) {
    const text = copy && readCopy(marks, copy, path);
    const lines = typeof text === 'string' && text.split('\n').map((line) => line.trim());
    if (lines) files.set(path, lines);
  }
  return { work: record.work, files };
}

/** Letters that were not saved as UTF-8 cannot be read. Dots stand in for them. */
export function legible(text: string): string {
  return text.replace(/\ufffd+/g, '…');
}

/** Copies are deleted and replaced, so they never go into a folder that is the lecturer's own. */
function workFolderIn(marks: string): string {
  const isOurs = (name: string): boolean =>
    !existsSync(join(marks, name)) || isFile(join(marks, name, '.hanabi'));
  let name = 'work';
  for (let copy = 2; !isOurs(name); copy++) name = `work-${copy}`;
  save(join(marks, name, '.hanabi'), 'hanabi mark replaces what is in this folder.\n');
  return name;
}

/** The text of a feedback file, if it is there. A zip from a Mac writes a letter such as й in another way. */
export function feedbackIn(marks: string, path: string): string | undefined {
  const { dir, base } = posix.parse(path);
  const twin = (): string =>
    namesIn(join(marks, dir)).find((name) => name.normalize() === base.normalize()) ?? base;
  const file = fileInside(marks, path) ?? fileInside(marks, posix.join(dir, twin()));
  return file && readText(file);
}
