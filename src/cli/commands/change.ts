import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { changeNamed, VARIANTS } from '../../tools/assignment/changes/catalogue';
import { changeFiles } from '../../tools/assignment/kit/kit';
import { isFile, readText, save } from '../../tools/support/files';
import { EXIT } from '../io';
import { subcommand } from '../options';

const OPTIONS = { out: { type: 'string' } } as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  ({ values: { out }, positionals }, io) => {
    const [name, another] = positionals;
    if (!name || another || !out)
      throw new Error(
        'change needs a name and a folder, as in: hanabi change hint-4711 --out row-1',
      );
    const assignment = changeNamed(VARIANTS.has(name) ? `${name}-${randomInt(10_000)}` : name);

    const files = changeFiles(assignment).map(([path, text]) => ({ file: join(out, path), text }));
    // Half of one change beside half of another would be no task at all.
    const clash = files.find(
      ({ file, text }) => existsSync(file) && !(isFile(file) && readText(file) === text),
    );
    if (clash) throw new Error(`${clash.file} exists, so nothing was written; name another folder`);
    for (const { file, text } of files) if (!existsSync(file)) save(file, text);
    io.print(
      `${assignment.name}\nWrote it to ${out}. Students begin with task.md. Mark it with --change ${assignment.name}`,
    );
    return EXIT.ok;
  },
);
