// A stand-in takes the place of a student's `Replay`. It is the sample by-the-plan, with one bug or none.
import { basename } from 'node:path';
import { build, type OnLoadArgs, type OnLoadResult } from 'esbuild';
import { readText } from '../../support/files';
import { packaged } from '../../support/package';
import { type Bug, BUGS } from './bugs';
import type { Plan } from './runner/plan';

const SAMPLE = packaged('docs/examples/submissions/by-the-plan/src');

// A spec may indent its lines. It may also repeat a move until a game ends, and a bug may prevent that.
const ENTRY = `import { Replay } from './replay';
export function newReader() {
  const replay = new Replay();
  let lines = 0;
  return (line) => {
    if (++lines > 100_000) throw new Error('The game does not end.');
    const words = line.match(/\\S+/g);
    return words ? replay.read(words.join(' ')) : undefined;
  };
}`;

let built: Promise<Pick<Plan, 'right' | 'bugs'>> | undefined;

/** They are built only once, however many students there are. */
export function standIns(): Promise<Pick<Plan, 'right' | 'bugs'>> {
  async function buildAll(): Promise<Pick<Plan, 'right' | 'bugs'>> {
    const bugs = BUGS.map(async (bug) => [bug.name, await codeWith(bug)] as const);
    return { right: await codeWith(), bugs: Object.fromEntries(await Promise.all(bugs)) };
  }
  return (built ??= buildAll());
}

export async function codeWith(bug?: Bug): Promise<string> {
  const load = ({ path }: OnLoadArgs): OnLoadResult | undefined =>
    basename(path) === bug?.file ? { contents: planted(bug, path), loader: 'ts' } : undefined;
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: SAMPLE },
    bundle: true,
    write: false,
    platform: 'node',
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [{ name: 'bug', setup: (esbuild) => esbuild.onLoad({ filter: /\.ts$/ }, load) }],
  });
  return outputFiles.map(({ text }) => text).join('');
}

function planted({ name, file, right, wrong }: Bug, path: string): string {
  const parts = readText(path).split(right);
  if (parts.length !== 2)
    throw new Error(`the bug "${name}" needs "${right}" exactly once in ${file}`);
  return parts.join(wrong);
}
