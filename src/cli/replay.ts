import type { StartGame } from '../tools/input/script-reader';
import { explainedGames } from '../tools/replay/explained';
import { plainGames } from '../tools/replay/plain';
import { tracedGames } from '../tools/replay/traced';
import { linesOf, readerFor, STDIN } from './game-file';
import { HELP, version } from './help';
import { parseOptions } from './options';
import { complain, drained, print } from './output';

const OPTIONS = {
  explain: { type: 'boolean' },
  trace: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return print(HELP);
  if (values.version) return print(version());

  const replay = chooseReplay(values);
  for (const file of positionals.length > 0 ? positionals : [STDIN]) {
    await replayFile(file, replay).catch(complain);
  }
}

function chooseReplay({ explain, trace }: { explain?: boolean; trace?: boolean }): StartGame {
  if (explain && trace) throw new Error('use either --explain or --trace, not both');
  if (explain) return explainedGames(print);
  if (trace) return tracedGames(print);
  return plainGames(print);
}

async function replayFile(file: string, replay: StartGame): Promise<void> {
  const reader = readerFor(file, replay);
  for await (const lines of linesOf(file)) {
    for (const line of lines) reader.read(line);
    await drained();
  }
  reader.end();
}
