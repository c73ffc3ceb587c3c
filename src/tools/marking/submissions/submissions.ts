import { statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { cannotRead, readBytes, realPathOf } from '../../support/files';
import { below, Budget, isLitter, listFolder, type Listing, ownPaths } from '../../support/listing';
import { isSourcePath } from '../../support/sources';
import { type Owner, ownerOf, withOwnNames } from './course-sites';
import { type Student, toldApart } from './student';
import { entriesOf, isProject, shapeOf, withoutWrappers, wrapperIn } from './wrappers';
import { type Contents, isArchive, listZip, unpacked } from './zip';

const MAX_ZIP_MEGABYTES = 1000;
const SPREADSHEET = /\.(csv|xlsx?|ods)$/i;

export interface Submission extends Student {
  /** Its files, with its zips unpacked. It throws the reason if they cannot be had. */
  readonly read: () => Contents;
}

export interface Class {
  readonly submissions: readonly Submission[];
  /** The names in it that are no student. */
  readonly skipped: readonly string[];
}

/** The students in a folder or a zip. `out` is where their marks will go. */
export function findSubmissions(path: string, out: string): Class {
  const { listing, isZip } = open(path);
  if (isZip) {
    // A zip made of a folder has that folder around it.
    const wrapper = wrapperIn(listing);
    const isAround = wrapper?.name.endsWith('/') && !isProject(wrapper.inside);
    return classIn(wrapper && isAround ? wrapper.inside : listing, path);
  }
  return classIn(withoutMarks(listing, relative(realPathOf(path), realPathOf(out))), path);
}

function open(path: string): { listing: Listing; isZip: boolean } {
  try {
    const stats = statSync(path);
    if (stats.isDirectory() || !isArchive(path)) return { listing: listFolder(path), isZip: false };
    if (stats.size > MAX_ZIP_MEGABYTES * 1e6)
      throw new Error(`it holds more than ${MAX_ZIP_MEGABYTES} MB`);
    return { listing: listZip(path, readBytes(path)), isZip: true };
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** The marks may be kept in the folder of the class, but not in that of a student. */
function withoutMarks(listing: Listing, way: string): Listing {
  if (way === '') throw new Error('--out must not be the folder of the class');
  if (isAbsolute(way) || way.split(sep)[0] === '..') return listing;
  const out = `${way.replaceAll(sep, '/')}/`.normalize();
  const top = out.slice(0, out.indexOf('/') + 1);
  const files = ownPaths(listing).filter((path) => path.startsWith(top));
  const isMarks =
    files.includes(`${out}marks.csv`) &&
    !files.some((path) => isSourcePath(path) && !path.startsWith(`${out}work`));
  if (files.length > 0 && !(isMarks && files.every((path) => path.startsWith(out)))) {
    throw new Error(`--out must not be in ${top}, which holds a student's work`);
  }
  return { ...listing, paths: listing.paths.filter((path) => !path.startsWith(top)) };
}

function classIn(listing: Listing, path: string): Class {
  const entries = entriesOf(listing);
  if (entries.includes('src/') || (isProject(listing) && isOneProgram(listing))) {
    throw new Error(
      `${path} looks like one student's work, not a class; put it into a folder, and name that folder`,
    );
  }
  const inside = withoutWrappers(listing);
  const { students, isSure } =
    inside === listing ? { students: [], isSure: true } : shapeOf(inside);
  if (students.length > 0 && isSure) {
    const { submissions, skipped } = studentsIn(inside);
    const beside = entries.filter((name) => name !== wrapperIn(listing)?.name);
    return { submissions, skipped: [...beside, ...skipped] };
  }
  return studentsIn(listing, students.length > 0);
}

/** Files such as main.py and game.py, of which only one reads the input. */
function isOneProgram(listing: Listing): boolean {
  return (
    entriesOf(listing).filter(isSourcePath).length > 1 && shapeOf(listing).students.length === 0
  );
}

/** `isInDoubt` says that the listing may be no class, but a folder around one. */
function studentsIn(listing: Listing, isInDoubt = false): Class {
  const entries = entriesOf(listing);
  const skipped = entries.filter(
    (name) => isLitter(name) || (SPREADSHEET.test(name) && !ownerOf(name, entries)),
  );
  // A course site may give one student several loose files.
  const students = new Map<string, Student & { own: Map<string, Owner>; isNamed: boolean }>();
  for (const entry of entries.filter((name) => !skipped.includes(name))) {
    const named = ownerOf(entry, entries);
    const owner = named ?? { name: entry.replace(/\/$/, ''), id: '', file: entry };
    const student = students.get(`${owner.name}/${owner.id}`) ?? {
      ...owner,
      own: new Map<string, Owner>(),
      isNamed: named !== undefined,
    };
    student.own.set(entry, owner);
    students.set(`${owner.name}/${owner.id}`, student);
  }
  const submissions = [...students.values()].map(({ name, id, own, isNamed }) => ({
    name,
    id,
    read() {
      const contents = readStudent(listing, own);
      if (!isNamed) checkIsOneStudent(contents, isInDoubt);
      return contents;
    },
  }));
  submissions.sort((a, b) => a.name.localeCompare(b.name, 'en') || a.id.localeCompare(b.id, 'en'));
  return { submissions: toldApart(submissions), skipped };
}

function readStudent(listing: Listing, own: ReadonlyMap<string, Owner>): Contents {
  const budget = new Budget();
  const given = [...own].flatMap(([entry, { file }]): [string, Uint8Array][] => {
    if (!entry.endsWith('/'))
      return [...listing.read([entry], budget).values()].map((bytes) => [file, bytes]);
    const folder = below(listing, entry);
    return [...folder.read(ownPaths(folder), budget)];
  });
  return unpacked(withOwnNames(new Map(given), [...own.values()]), budget);
}

/** Two loose files that read input are often parts of one program. Two folders are not. */
function checkIsOneStudent(contents: Contents, isInDoubt: boolean): void {
  const { students, programs } = shapeOf(withoutWrappers(listingOf(contents)));
  const areFolders = programs.filter((name) => name.endsWith('/')).length > 1;
  if (students.length < (isInDoubt || areFolders ? 2 : 3)) return;
  throw new Error(
    `it may be one student or several (${students.slice(0, 3).join(', ')}); mark its inner folder as a class, or add a hanabi.json if it is one student`,
  );
}

function listingOf({ files }: Contents): Listing {
  return {
    paths: [...files.keys()],
    read: (paths) => new Map([...files].filter(([path]) => paths.includes(path))),
  };
}
