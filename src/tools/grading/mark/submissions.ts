import { readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { cannotRead } from '../../support/files';
import { Budget, entriesOf, type Files, isLitter, MAX_MEGABYTES, readTree } from './files';
import { type Archive, isZip, unzip, withZipsUnpacked } from './unzip';

const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s;

export interface Submission {
  readonly name: string;
  /** The course site's ID, or ''. */
  readonly id: string;
  /** Its files, with its zips unpacked. It throws the reason if they cannot be had. */
  readonly read: () => Files;
}

/** A folder or a file at the top of a class. */
interface Entry {
  readonly name: string;
  /** Its files. The files of a folder have paths below it; a loose file gets `fileName`. */
  readonly read: (fileName: string, budget: Budget) => (readonly [string, Uint8Array])[];
}

/** The students in a folder or a zip, and the names in it that are no student. */
export function findSubmissions(
  path: string,
  out: string,
): { submissions: Submission[]; skipped: string[] } {
  const entries = entriesIn(path);
  const isSkipped = ({ name }: Entry): boolean =>
    isLitter(name) || `${resolve(out)}${sep}`.startsWith(`${resolve(path, name)}${sep}`);
  // Moodle may give one student several loose files.
  const students = new Map<string, Entry[]>();
  for (const entry of entries.filter((one) => !isSkipped(one))) {
    const key = MOODLE.exec(entry.name)?.slice(1, 3).join('/') ?? entry.name;
    students.set(key, [...(students.get(key) ?? []), entry]);
  }
  const submissions = [...students].map(([key, own]) => {
    const [name = '', id = ''] = key.split('/');
    return { name, id, read: () => readStudent(own) };
  });
  submissions.sort((a, b) => a.name.localeCompare(b.name, 'en') || a.id.localeCompare(b.id, 'en'));
  return { submissions, skipped: entries.filter(isSkipped).map(({ name }) => name) };
}

function readStudent(entries: readonly Entry[]): Files {
  const budget = new Budget(MAX_MEGABYTES.submission);
  const files = entries.flatMap(({ name, read }) => read(MOODLE.exec(name)?.[3] || name, budget));
  return withZipsUnpacked(new Map(files), budget);
}

function entriesIn(path: string): Entry[] {
  try {
    if (!isZip(path) || statSync(path).isDirectory()) return entriesInFolder(path);
    const budget = new Budget(MAX_MEGABYTES.class);
    budget.spend(statSync(path).size);
    return entriesInZip(unzip(path, readFileSync(path), budget));
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function entriesInFolder(folder: string): Entry[] {
  return entriesOf(Buffer.from(folder)).map(({ name, path }) => ({
    name,
    read: (fileName, budget) =>
      readTree(path, statSync(path).isDirectory() ? '' : fileName, budget),
  }));
}

function entriesInZip({ files, paths }: Archive, root = ''): Entry[] {
  const below = (folder: string): string[] =>
    paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
  const names = [...new Set(below(root).map((path) => path.replace(/\/.*/s, '')))].filter(
    (name) => name !== '' && name !== '.',
  );
  // A zip made of a folder has that folder around the whole class.
  const [only, another] = names.filter((name) => !isLitter(name));
  if (root === '' && only && !another && !files.has(only) && !MOODLE.test(only)) {
    return entriesInZip({ files, paths }, `${only}/`);
  }
  return names.map((name) => ({
    name,
    read(fileName) {
      const loose = files.get(root + name);
      if (loose) return [[fileName, loose]];
      const folder = `${root}${name}/`;
      return [...files]
        .filter(([path]) => path.startsWith(folder))
        .map(([path, bytes]) => [path.slice(folder.length), bytes]);
    },
  }));
}
