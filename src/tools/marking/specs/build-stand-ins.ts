import { build } from 'esbuild';
import { realPathOf } from '../../support/files';
import { packaged, readPackaged } from '../../support/package';
import { type Bug, BUGS, standInFor } from './bugs';

export async function buildStandIns(): Promise<void> {
  await Promise.all([buildStandIn(), ...BUGS.map(buildStandIn)]);
}

/** It throws if the edit no longer applies. */
export function sourceWith({ name, file, right, wrong }: Bug): string {
  const [before, after, more] = readPackaged(`src/solution/${file}`).split(right);
  if (after === undefined || more !== undefined)
    throw new Error(`the bug "${name}" needs "${right}" exactly once in ${file}`);
  return `${before}${wrong}${after}`;
}

async function buildStandIn(bug?: Bug): Promise<void> {
  const planted = bug && {
    file: realPathOf(packaged(`src/solution/${bug.file}`)),
    contents: sourceWith(bug),
  };
  await build({
    entryPoints: [packaged('src/tools/marking/specs/stand-in.ts')],
    outfile: standInFor(bug),
    bundle: true,
    platform: 'node',
    plugins: [
      {
        name: 'bug',
        setup: (esbuild) =>
          esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            realPathOf(path) === planted?.file
              ? { contents: planted.contents, loader: 'ts' }
              : undefined,
          ),
      },
    ],
  });
}
