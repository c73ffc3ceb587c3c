import { explainedGames } from '../../tools/replay/explained';
import { plainGames } from '../../tools/replay/plain';
import { tracedGames } from '../../tools/replay/traced';
import { GameFile, STDIN } from '../game-file';
import { printHelp, printVersion } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions } from '../options';
import { expandWildcards } from '../wildcards';

const OPTIONS = {
  explain: { type: 'boolean' },
  trace: { type: 'boolean' },
  calls: { type: 'boolean' },
  turn: { type: 'string' },
  player: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(io);
  if (values.version) return printVersion(io);

  const printFile = await printerFor(values, io);
  let status: number = EXIT.ok;
  for (const path of positionals.length > 0 ? positionals.flatMap(expandWildcards) : [STDIN]) {
    if (io.outputFailure) break;
    const file = new GameFile(path, io);
    try {
      await printFile(file);
      status = Math.max(status, file.status);
    } catch (error) {
      status = io.complain(error);
    }
  }
  return status;
}

interface Flags {
  readonly explain?: boolean;
  readonly trace?: boolean;
  readonly calls?: boolean;
  readonly turn?: string;
  readonly player?: string;
}

async function printerFor(flags: Flags, io: Io): Promise<(file: GameFile) => Promise<void>> {
  const { explain, trace, calls, turn, player } = flags;
  if ([explain, trace, calls].filter(Boolean).length > 1) {
    throw new Error('use only one of --explain, --trace and --calls');
  }
  if (calls) return (await import('./calls')).callsPrinter(flags, io);
  if ((turn ?? player) !== undefined) throw new Error('--turn and --player go with --calls');
  const games = (explain ? explainedGames : trace ? tracedGames : plainGames)(io.print);
  return (file) => file.replay(games);
}
