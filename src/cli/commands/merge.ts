import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { MarksFolder } from '../../tools/marking/records/marks-folder';
import { OtherCopy } from '../../tools/marking/records/merge';
import { describeDispute, Mark } from '../../tools/marking/return/mark';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand } from '../options';

export const run = subcommand({ allowPositionals: true }, ({ positionals }, io) => {
  const [path, ...others] = positionals;
  if (!path || others.length === 0)
    throw new Error(
      'merge needs your marks and the other copies, as in: hanabi merge marks ta-1 ta-2',
    );
  const folder = new MarksFolder(path);
  // A table does not say who has typed in it, so the name of its folder stands for them.
  const copies = others.map(
    (other) => new OtherCopy(new MarksFolder(other, basename(resolve(other)))),
  );

  const { news, disputes } = folder.open((roster) => {
    const stranger = copies.find((copy) => !copy.isCopyOf(roster));
    if (stranger)
      throw new Error(
        `${stranger.folder.path} is no copy of ${path}: it comes from another class, or another marking`,
      );
    const news = copies.flatMap((copy) => [
      `${copy.folder.path}: something new for ${copy.addTo(roster, path)} of the students`,
      ...copy.corrections,
      ...(isDeepStrictEqual(copy.folder.scheme, folder.scheme)
        ? []
        : [`${copy.folder.path} was marked by another scheme; the one of ${path} counts`]),
    ]);
    const marks = folder.classIn(roster).map((record) => new Mark(record, folder));
    const disputes = marks.flatMap(({ student, disputed }) => {
      const dispute = describeDispute(disputed);
      return dispute ? `${student.name}: ${dispute}` : [];
    });
    return { news, disputes };
  });
  const warnings = [...copies.flatMap((copy) => copy.warnings), ...disputes];
  for (const line of [...news, ...warnings, ...folder.troubles]) io.print(visible(line));
  return warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
});
