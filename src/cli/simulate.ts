import type { Card } from '../solution/board/card';
import { shuffledDecks } from '../tools/decks/decks';
import { type Decks, simulate } from '../tools/live/simulation';
import { decksIn } from './deck-file';
import { HELP } from './help';
import { parseOptions, wholeNumberOption } from './options';
import { print } from './output';
import { recorder } from './record';
import { strategyOption } from './strategies';

const OPTIONS = {
  player: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  decks: { type: 'string' },
  record: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions({ args, options: OPTIONS });
  if (values.help) return print(HELP);
  const { name, strategy } = strategyOption('--player', values.player);
  const decks = chooseDecks(values.decks, values.games, values.seed);
  const record = values.record === undefined ? undefined : recorder(values.record, values.decks);

  const statistics = await simulate(
    strategy,
    process.stderr.isTTY ? withProgress(decks) : decks,
    record,
  );
  if (statistics.games > 0) print(`Player: ${name}\n${statistics}`);
}

function chooseDecks(decks?: string, games?: string, seed?: string): Decks {
  if (decks === undefined) {
    return shuffledDecks(
      wholeNumberOption('--games', games ?? '1000', 1),
      wholeNumberOption('--seed', seed ?? '1', 0),
    );
  }
  if (games !== undefined || seed !== undefined) {
    throw new Error('--decks plays the decks in its file, so it takes no --games or --seed');
  }
  return decksIn(decks);
}

async function* withProgress(decks: Decks): AsyncGenerator<readonly Card[]> {
  let played = 0;
  try {
    for await (const deck of decks) {
      yield deck;
      if (++played % 100 === 0) process.stderr.write(`${played} games played\r`);
    }
  } finally {
    process.stderr.clearLine(0);
  }
}
