import { join, sep } from 'node:path';
import { copiesIn } from '../../tools/marking/records/copies';
import { MarksFolder } from '../../tools/marking/records/marks-folder';
import { mergeCopy } from '../../tools/marking/records/merge';
import type { Roster } from '../../tools/marking/records/roster';
import { Mark } from '../../tools/marking/return/mark';
import { makeTemporaryFolder, removeIfFree } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand } from '../options';

export const run = subcommand({ allowPositionals: true }, ({ positionals }, io) => {
  const [path, ...others] = positionals;
  if (!path || others.length === 0)
    throw new Error(
      'merge needs your marks and the other copies, as in: hanabi merge marks ta-1 ta-2',
    );
  const scratch = makeTemporaryFolder();
  const withoutScratch = (line: string): string =>
    others.reduce((text, _, at) => text.replaceAll(join(scratch, String(at), sep), ''), line);
  const print = (line: string): void => io.print(visible(withoutScratch(line)));
  const folder = new MarksFolder(path, print);
  const counts: string[] = [];
  try {
    const sent = others.map((other, at) => copiesIn(other, join(scratch, String(at))));
    const [copies, unread] = [sent.flatMap((one) => one.copies), sent.flatMap((one) => one.unread)];
    const warnings = folder.open((roster) => [
      ...unread.map((file) => `${file} was not read; if it holds marks, merge that file too`),
      ...copies.flatMap((copy) => {
        const before = sizesIn(roster);
        const left = mergeCopy(copy, roster, folder);
        const count = sizesIn(roster).filter((size, at) => size !== before[at]).length;
        counts.push(`${copy.path}: something new for ${count} of the students`);
        return left;
      }),
      ...roster.present.flatMap((record) => {
        const { student, dispute } = new Mark(record, folder);
        return dispute ? `${student.name}: ${dispute}` : [];
      }),
      ...folder.takeWarnings(roster),
    ]);
    for (const line of [...counts, ...warnings, ...folder.troubles.values()]) print(line);
    return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
  } finally {
    removeIfFree(scratch);
  }
});

function sizesIn({ records }: Roster): number[] {
  return records.map(({ size }) => size);
}
