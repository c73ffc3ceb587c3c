// Tells a folder that holds a class from one that holds one student's work.
import { below, Budget, isLitter, type Listing, readSources } from '../../support/listing';
import { isSourcePath, withoutKit } from '../../support/sources';
import { hasUsualName, OWN_COMMANDS, readsInput } from '../launch/entry-points';
import { ownerOf } from './course-sites';
import { isArchive, isZip, listZip } from './zip';

const PROJECT_FILE = /^((package|tsconfig)\.json|pyproject\.toml|.*\.sln)$/;
const LAYOUT =
  /^(src|source|lib|bin|dist|build|out|docs?|specs?|tests?|examples?|checker|workshop|lessons)\/$/i;
const VERSION_WORD =
  /^(old|new|final|backup|copy|draft|fixed|py|python|js|ts|hanabi|solution|(v|level|lvl|task|part|version|attempt)\d*)$/i;
// What Windows and macOS add to the name of a copy, as in `work - Copy (3)` and `work copy 2`.
const COPY =
  /( (\p{Pd} )?(copy|копия|kopie|copie|copia)( \(?\d+\)?)?)+(?=(\.\w+( unpacked)?)?\/?$)/iu;

/** The names at the top of a listing. That of a folder ends in `/`. */
export function entriesOf({ paths }: Listing): string[] {
  return [...new Set(paths.flatMap((path) => /^\/?[^/]+\/?/.exec(path)?.[0] ?? []))];
}

/** The folder or zip that is all the work in a listing, if there is one, and what it holds. */
export function wrapperIn(listing: Listing): { name: string; inside: Listing } | undefined {
  const [name, another] = workIn(listing);
  if (!name || another || ownerOf(name, [])) return undefined;
  if (name.endsWith('/')) return { name, inside: below(listing, name) };
  try {
    const bytes = isZip(name) ? listing.read([name], new Budget()).get(name) : undefined;
    return bytes && { name, inside: listZip(name, bytes) };
  } catch {
    // The cause is given when it is read as a student.
    return undefined;
  }
}

export function withoutWrappers(listing: Listing, depth = 0): Listing {
  const wrapper = depth < 8 ? wrapperIn(listing) : undefined;
  return wrapper ? withoutWrappers(wrapper.inside, depth + 1) : listing;
}

/** Whether a folder has, at its top, what only a project has. */
export function isProject(listing: Listing): boolean {
  return entriesOf(listing).some(
    (name) =>
      name === 'src/' || PROJECT_FILE.test(name) || (isSourcePath(name) && hasUsualName(name)),
  );
}

export interface Shape {
  /** The entries that may each be a student. There are none if it is all one student's. */
  readonly students: readonly string[];
  /** Those of them that read input. */
  readonly programs: readonly string[];
  readonly isSure: boolean;
}

export function shapeOf(listing: Listing): Shape {
  const entries = workIn(listing);
  const named = entries.filter((name) => ownerOf(name, entries));
  if (named.length > 0) return { students: named, programs: named, isSure: true };

  const hasLayout = entries.some((name) => LAYOUT.test(name));
  const isCopy = (name: string): boolean =>
    COPY.test(name) && entries.includes(name.replace(COPY, ''));
  const others = entries.filter((name) => !LAYOUT.test(name) && !isCopy(name));
  const isOneWork = isProject(listing) || (hasLayout && others.length < 5);
  const isFoldersOnly = !isOneWork && !entries.some(isSourcePath);
  const programs = others.filter((name) => holds(listing, name, readsInput));
  // A student of a class may have handed in code that reads nothing.
  const students = isFoldersOnly
    ? others.filter((name) => holds(listing, name, () => true))
    : programs;

  // `old` beside `level-2` is one student's work. One such word in `Ann New` settles nothing.
  const names = students.map((name) => ownWordsOf(name, students));
  const isVersionWord = (word: string): boolean => VERSION_WORD.test(word);
  const areVersions = names.flat().every(isVersionWord);
  if (
    students.length < (isOneWork ? 3 : 2) ||
    areVersions ||
    listing.paths.includes(OWN_COMMANDS)
  ) {
    return { students: [], programs: [], isSure: true };
  }
  const isInDoubt = students.length === 2 && names.flat().some(isVersionWord);
  return { students, programs, isSure: isFoldersOnly && programs.length > 1 && !isInDoubt };
}

/** `anna` of `task1-anna`, if all the others hold `task1` too. */
function ownWordsOf(name: string, all: readonly string[]): string[] {
  return wordsOf(name).filter((word) => !all.every((other) => wordsOf(other).includes(word)));
}

/** A number belongs to the word before it, so `level-1.py` is one word. */
function wordsOf(name: string): string[] {
  return (
    name
      .replace(/\.zip unpacked\/$|\.\w+$/, '')
      .replace(/[-_ ](?=\d+(\/|$))/, '')
      .match(/[^-_. /()]+/g) ?? []
  );
}

/** A report or a spreadsheet beside a folder does not make it a class. */
function workIn(listing: Listing): string[] {
  return entriesOf(listing).filter(
    (name) =>
      !isLitter(name) &&
      !name.startsWith('.') &&
      (name.endsWith('/') ||
        name === OWN_COMMANDS ||
        isArchive(name) ||
        isSourcePath(name) ||
        ownerOf(name, [])),
  );
}

/** Whether an entry has such code. An archive, or what cannot be read, may have. */
function holds(listing: Listing, entry: string, isWanted: (text: string) => boolean): boolean {
  const paths = listing.paths.filter((path) =>
    entry.endsWith('/') ? path.startsWith(entry) : path === entry,
  );
  try {
    return (
      paths.some(isArchive) ||
      withoutKit(readSources({ ...listing, paths })).some(({ text }) => isWanted(text))
    );
  } catch {
    return true;
  }
}
