import { readFileSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { Catalog } from '../../tools/show/catalog';
import type { Script } from '../../tools/replay/script';
import { keepingScripts } from '../../tools/replay/scripts';
import { isPage, pageFor } from '../../tools/show/page';
import { MAX_TURNS, tellStory } from '../../tools/show/tell-story';
import { isFile, save } from '../../tools/support/files';
import { GameFile } from '../game-file';
import { printHelp } from '../help';
import type { Io } from '../io';
import { parseOptions, wholeNumberOption } from '../options';
import { playerOption } from '../players';

const OPTIONS = {
  game: { type: 'string', default: '1' },
  player: { type: 'string' },
  out: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(io);
  const [path, another] = positionals;
  if (!path || another) throw new Error('show needs one game file, as in: hanabi show game.in');
  const gameNumber = wholeNumberOption('--game', values.game, 1);
  const { seating, files, blame } = playerOption(values.player);
  const file = new GameFile(path, io);
  const out = values.out ?? `${parse(file.name).name}.html`;
  const isOtherFile = isFile(out) && !isPage(readFileSync(out, 'utf8'));
  if (isOtherFile && !(values.out && /\.html?$/i.test(out))) {
    throw new Error(`${out} exists, and show did not write it; name another with --out PAGE.html`);
  }

  const script = await gameIn(file, gameNumber);
  const title = `${basename(file.name)}, game ${gameNumber}`;
  const story = await tellStory(title, script, seating, new Catalog(files)).catch(
    (error: unknown) => {
      throw blame(error);
    },
  );
  if (!story) {
    throw new Error(
      `a page holds a game of up to ${MAX_TURNS} turns, and this one is longer; try --calls`,
    );
  }
  save(out, pageFor(story));
  io.print(`Wrote ${out}. Open it in a browser.`);
  return file.status;
}

async function gameIn(file: GameFile, wanted: number): Promise<Script> {
  let games = 0;
  for await (const script of file.collect(keepingScripts)) {
    if (++games === wanted) return script;
  }
  throw new Error(`${file.name} has no game ${wanted}; it holds ${games}`);
}
