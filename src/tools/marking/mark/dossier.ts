import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Design } from '../../classes/design/design';
import { digestOf } from '../../support/digest';
import { textField } from '../../support/fields';
import { fileInside, isFile, removeIfFree, save } from '../../support/files';
import type { Files } from '../../support/listing';
import { OWN_COMMANDS } from '../launch/entry-points';
import type { SpecReport } from '../specs/spec-report';
import type { Evidence } from './evidence';

/** What the desk needs to know of one submission, beside its row of marks.csv. */
export interface Dossier {
  /** It changes whenever the student's files do. */
  readonly fingerprint: string;
  /** The folder with the copy of those files, below the folder of the marks. */
  readonly work: string;
  readonly paths: readonly string[];
  readonly design?: Design;
  readonly specs?: SpecReport;
}

export function fingerprintOf(files: Files = new Map()): string {
  // A lecturer may add hanabi.json, and that is no new work.
  const own = [...files].filter(([path]) => posix.basename(path) !== OWN_COMMANDS);
  return digestOf(...own.sort(([a], [b]) => (a < b ? -1 : 1)).flat());
}

/** Keeps a copy of a student's files, in place of the last one, and says what they are. */
export function saveDossier(folder: string, stem: string, evidence: Evidence | undefined): void {
  const files = evidence?.files ?? new Map<string, Uint8Array>();
  // Windows drops dots at the end of a folder's name, and `..` would be another folder.
  const work = `${workFolderIn(folder)}/${stem.replace(/[. ]$/, '_')}`;
  const dossier: Dossier = {
    fingerprint: fingerprintOf(files),
    work,
    paths: [...files.keys()],
    design: evidence?.design,
    specs: evidence?.specs,
  };
  save(join(folder, dossierFile(stem)), JSON.stringify(dossier));
  removeIfFree(join(folder, work));
  for (const [path, bytes] of files) save(join(folder, work, path), bytes);
}

/** A folder of marks from an earlier release has none. */
export function readDossier(folder: string, stem: string): Dossier | undefined {
  const file = fileInside(folder, dossierFile(stem));
  try {
    const dossier: unknown = file && JSON.parse(readFileSync(file, 'utf8'));
    return isDossier(dossier) ? dossier : undefined;
  } catch {
    return undefined;
  }
}

function isDossier(value: unknown): value is Dossier {
  return textField(value, 'fingerprint') !== undefined;
}

function dossierFile(stem: string): string {
  return `design/${stem}.json`;
}

/** Copies are deleted and replaced, so they never go into a folder that is the lecturer's own. */
function workFolderIn(folder: string): string {
  const isOurs = (name: string): boolean =>
    !existsSync(join(folder, name)) || isFile(join(folder, name, '.hanabi'));
  let name = 'work';
  for (let copy = 2; !isOurs(name); copy++) name = `work-${copy}`;
  save(join(folder, name, '.hanabi'), 'hanabi mark replaces what is in this folder.\n');
  return name;
}
