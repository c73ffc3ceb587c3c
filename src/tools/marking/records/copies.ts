// Finds the copies in what another marker has sent. Nothing in it is changed.
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFile, readBytes, save } from '../../support/files';
import { below, Budget, type Listing, listFolder, ownPaths } from '../../support/listing';
import { isArchive, listZip } from '../submissions/zip';
import { DESIGN } from './design-table';
import type { Copy } from './merge';
import { migrate } from './migration';
import { CLASS, RecordFiles } from './record-files';
import { newClass, Roster } from './roster';

const IN_A_COPY = /^(.*?\/|)(?:marks\.csv|records\/x\w+\.json)$/;
const AROUND_A_TABLE = /^(.*\/|)design\.csv$/;
const OTHER_TABLE = /(?<!(^|\/)design)\.csv$/;
const NEEDED = /^([^/]*\.(csv|json)|(records|feedback|design)\/[^/]*\.(json|txt))$/;

/** `unread` may be copies too. A zip, or a folder from an earlier release, is laid out in `scratch`. */
export function copiesIn(path: string, scratch: string): { copies: Copy[]; unread: string[] } {
  const bytes = existsSync(path) && !isFile(path) ? undefined : readBytes(path);
  if (bytes && !isArchive(path)) return { copies: [loneFile(path, path)], unread: [] };
  const listing = bytes ? listZip(path, bytes) : listFolder(path);
  const [whole = [], tables = []] = [IN_A_COPY, AROUND_A_TABLE].map((pattern) =>
    ownPaths(listing).flatMap((one) => pattern.exec(one)?.[1] ?? []),
  );
  const roots = [...new Set([...whole, ...tables])].filter(
    (root) => !whole.some((one) => one !== root && root.startsWith(one)),
  );
  if (roots.length === 0) throw new Error(`${path} holds no folder of marks, and no ${DESIGN}`);
  const copies = roots.map((root) => {
    const [own, marker] = [join(path, root, '.'), join(basename(resolve(path)), root, '.')];
    const folder = isFile(join(own, CLASS)) ? own : laidOut(below(listing, root), scratch, marker);
    const table = join(folder, DESIGN);
    if (!whole.includes(root)) return loneFile(table, marker);
    if (!isFile(join(folder, CLASS))) migrate(folder, marker);
    return { path: own, marker, roster: new RecordFiles(folder).readAll(), folder, table };
  });
  const loose = ownPaths(listing).filter((one) => !whole.some((root) => one.startsWith(root)));
  const unread = loose.filter((one) => isArchive(one) || OTHER_TABLE.test(one));
  return { copies, unread: unread.map((one) => join(path, one)) };
}

function loneFile(file: string, path: string): Copy {
  const records = /\.json$/i.test(file) ? [new RecordFiles('').read(file)] : [];
  const roster = new Roster(newClass(), records);
  return { path, marker: path, roster, table: records.length > 0 ? undefined : file };
}

function laidOut(listing: Listing, scratch: string, marker: string): string {
  const folder = join(scratch, marker);
  const paths = ownPaths(listing).filter((path) => NEEDED.test(path));
  for (const [path, bytes] of listing.read(paths, new Budget())) save(join(folder, path), bytes);
  return folder;
}
