import { explainedGames } from '../../tools/replay/explained';
import { PLAIN_RULES, type Ruleset } from '../../tools/replay/ruleset';
import { plainGames } from '../../tools/replay/scripted-game';
import { tracedGames } from '../../tools/replay/traced';
import { textField } from '../../tools/support/fields';
import { readPackaged } from '../../tools/support/package';
import { GameFile, STDIN } from '../game-file';
import { EXIT, type Io } from '../io';
import { type Parsed, subcommand } from '../options';
import { expandWildcards } from '../wildcards';

const OPTIONS = {
  explain: { type: 'boolean' },
  trace: { type: 'boolean' },
  calls: { type: 'boolean' },
  turn: { type: 'string' },
  player: { type: 'string' },
  change: { type: 'string' },
  version: { type: 'boolean' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    if (values.version) {
      io.print(textField(JSON.parse(readPackaged('package.json')), 'version') ?? 'unknown');
      return EXIT.ok;
    }

    const rules =
      values.change === undefined
        ? PLAIN_RULES
        : (await import('../../tools/assignment/changes/catalogue')).changeNamed(values.change)
            .rules;
    const printFile = await printerFor(values, rules, io);
    let status: number = EXIT.ok;
    for (const path of positionals.length > 0 ? positionals.flatMap(expandWildcards) : [STDIN]) {
      if (io.outputFailure) break;
      const file = new GameFile(path, io, rules);
      try {
        await printFile(file);
        status = Math.max(status, file.status);
      } catch (error) {
        status = io.complain(error);
      }
    }
    return status;
  },
);

type Flags = Parsed<{ options: typeof OPTIONS }>['values'];

async function printerFor(
  flags: Flags,
  rules: Ruleset,
  io: Io,
): Promise<(file: GameFile) => Promise<void>> {
  const { explain, trace, calls, turn, player } = flags;
  if ([explain, trace, calls].filter(Boolean).length > 1) {
    throw new Error('use only one of --explain, --trace and --calls');
  }
  if (calls) return (await import('./calls')).callsPrinter(flags, io);
  if ((turn ?? player) !== undefined) throw new Error('--turn and --player go with --calls');
  const games = (explain ? explainedGames : trace ? tracedGames : plainGames)(io.print, rules);
  return (file) => file.replay(games);
}
