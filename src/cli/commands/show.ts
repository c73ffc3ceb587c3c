import { basename, parse } from 'node:path';
import { savePage } from '../../tools/show/story-page';
import { tellStory } from '../../tools/show/tell-story';
import { checkPageFile } from '../../tools/support/html';
import { GameFile } from '../game-file';
import { EXIT } from '../io';
import { subcommand, wholeNumberOption } from '../options';
import { playerOption } from '../players';

const OPTIONS = {
  game: { type: 'string', default: '1' },
  player: { type: 'string' },
  out: { type: 'string' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const [path, another] = positionals;
    if (!path || another) throw new Error('show needs one game file, as in: hanabi show game.in');
    const wanted = wholeNumberOption('--game', values.game, 1);
    const seating = await playerOption(values.player);
    const file = new GameFile(path, io);
    const out = values.out ?? `${parse(file.name).name}.html`;
    checkPageFile(out, values.out !== undefined);

    for await (const script of file.scripts()) {
      if (script.number > wanted) break;
      if (script.number < wanted) continue;
      const { story, error } = await tellStory(
        `${basename(file.name)}, game ${wanted}`,
        script,
        seating,
      );
      io.print(savePage(out, story));
      return error ? io.complain(error) : file.status;
    }
    if (file.games < wanted)
      throw new Error(`${file.name} has no game ${wanted}; it holds ${file.games}`);
    io.warn(`hanabi: game ${wanted} of ${file.name} has a damaged Start, so it cannot be shown`);
    return EXIT.faultFound;
  },
);
