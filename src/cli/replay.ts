import type { Print } from '../solution/players/narration';
import type { StartGame } from '../tools/input/script-reader';
import { explainedGames } from '../tools/replay/explained';
import { plainGames } from '../tools/replay/plain';
import { tracedGames } from '../tools/replay/traced';
import { GameFile, STDIN } from './game-file';
import { printHelp, printVersion } from './help';
import { EXIT, type Io } from './io';
import { parseOptions } from './options';
import { expandWildcards } from './wildcards';

const OPTIONS = {
  explain: { type: 'boolean' },
  trace: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(io);
  if (values.version) return printVersion(io);

  const games = chooseGames(values, io.print);
  let status: number = EXIT.ok;
  for (const path of positionals.length > 0 ? positionals.flatMap(expandWildcards) : [STDIN]) {
    if (io.outputFailure) break;
    const file = new GameFile(path, io);
    try {
      await file.replay(games);
      status = Math.max(status, file.status);
    } catch (error) {
      status = io.complain(error);
    }
  }
  return status;
}

function chooseGames(flags: { explain?: boolean; trace?: boolean }, print: Print): StartGame {
  if (flags.explain && flags.trace) throw new Error('use either --explain or --trace, not both');
  if (flags.explain) return explainedGames(print);
  if (flags.trace) return tracedGames(print);
  return plainGames(print);
}
