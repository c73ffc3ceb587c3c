// A stand-in takes the place of a student's `Replay`. It is the short answer, with one bug or none.
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { readText, save } from '../../support/files';
import { packaged } from '../../support/package';
import { type Bug, BUGS, standInFor } from './bugs';

const SHORT_ANSWER = packaged('docs/examples/submissions/by-the-plan/src');

// A spec may indent its lines. It may also repeat a move until a game ends, and a bug may prevent that.
const ENTRY = `import { Replay as ShortReplay } from './replay';
export class Replay {
  #replay = new ShortReplay();
  #lines = 0;
  read(line) {
    if (++this.#lines > 100_000) throw new Error('The game does not end.');
    const words = line.match(/\\S+/g);
    return words ? this.#replay.read(words.join(' ')) : undefined;
  }
}
export default Replay;`;

let built: Promise<[Bug | undefined, string][]> | undefined;

/** They are built only once, however many students there are. */
export async function saveStandIns(folder: string): Promise<void> {
  built ??= Promise.all([undefined, ...BUGS].map(async (bug) => [bug, await codeWith(bug)]));
  for (const [bug, code] of await built) save(join(folder, standInFor(bug)), code);
}

export async function codeWith(bug?: Bug): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: SHORT_ANSWER },
    bundle: true,
    write: false,
    platform: 'node',
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [
      {
        name: 'bug',
        setup: (esbuild) =>
          esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            basename(path) === bug?.file
              ? { contents: planted(bug, readText(path)), loader: 'ts' }
              : undefined,
          ),
      },
    ],
  });
  return outputFiles.map(({ text }) => text).join('');
}

function planted({ name, file, right, wrong }: Bug, source: string): string {
  const parts = source.split(right);
  if (parts.length !== 2)
    throw new Error(`the bug "${name}" needs "${right}" exactly once in ${file}`);
  return parts.join(wrong);
}
