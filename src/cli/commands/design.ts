import { basename, resolve } from 'node:path';
import { describeDesign } from '../../tools/classes/design/describe-design';
import { readDesign, withinRubric } from '../../tools/classes/design/design';
import { designPage } from '../../tools/classes/design/design-page';
import { cannotRead, save } from '../../tools/support/files';
import { checkPageFile } from '../../tools/support/html';
import { listFolder, ownPaths, readSources } from '../../tools/support/listing';
import { readPackaged } from '../../tools/support/package';
import type { Source } from '../../tools/support/sources';
import { visible } from '../../tools/support/visible';
import { EXIT, type Subcommand } from '../io';
import { subcommand } from '../options';

const OPTIONS = {
  json: { type: 'boolean' },
  page: { type: 'string' },
} as const;

/** In a kit it needs no folder, and keeps to itself the questions that the teacher will ask. */
export function designCommand({ isInKit }: { isInKit: boolean }): Subcommand {
  return subcommand({ options: OPTIONS, allowPositionals: true }, ({ values, positionals }, io) => {
    const [folder = isInKit ? '.' : '', another] = positionals;
    if (!folder || another) throw new Error('design needs one folder, as in: hanabi design src');
    if (values.page !== undefined) checkPageFile(values.page, true);

    const { sources, paths } = contentsOf(folder);
    const full = readDesign(resolve(folder), sources, paths);
    const design = isInKit
      ? { ...withinRubric(full, readPackaged('rubric.txt').split(/\r?\n/)), questions: [] }
      : full;
    io.print(
      values.json
        ? JSON.stringify(design, null, 2)
        : describeDesign(design, { isInKit }).split('\n').map(visible).join('\n'),
    );
    if (values.page !== undefined) {
      save(
        values.page,
        designPage(`The design of ${basename(resolve(folder))}`, design, sources, { isInKit }),
      );
      if (!values.json) io.print(`\nWrote ${values.page}. Open it in a browser.`);
    }
    return EXIT.ok;
  });
}

export const run = designCommand({ isInKit: false });

function contentsOf(folder: string): { sources: Source[]; paths: string[] } {
  try {
    const listing = listFolder(folder);
    return { sources: readSources(listing), paths: ownPaths(listing) };
  } catch (error) {
    throw cannotRead(folder, error);
  }
}
