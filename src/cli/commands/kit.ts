import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kitFiles } from '../../tools/assignment/kit/kit';
import { DEFAULT_SCHEME, readScheme } from '../../tools/assignment/scheme/read-scheme';
import { coursePage } from '../../tools/course/course-page';
import { isFile, save } from '../../tools/support/files';
import { EXIT } from '../io';
import { subcommand } from '../options';

export const run = subcommand(
  { options: { scheme: { type: 'string' } }, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const [folder, another] = positionals;
    if (!folder || another) throw new Error('kit needs one folder, as in: hanabi kit handout');

    let written = 0;
    const scheme = readScheme(values.scheme ?? DEFAULT_SCHEME);
    const files = new Map(kitFiles(scheme)).set('index.html', await coursePage(scheme));
    for (const [path, text] of files) {
      const file = join(folder, path);
      if (!existsSync(file)) {
        save(file, text);
        written++;
      } else if (!isFile(file) || readFileSync(file, 'utf8') !== text) {
        io.print(
          `Kept ${file}, which differs from the kit's. To get the kit's, delete it and try again.`,
        );
      }
    }
    io.print(
      `Wrote ${written} files to ${folder}. Students begin with its index.html, in a browser.`,
    );
    return EXIT.ok;
  },
);
