import { clearLine } from 'node:readline';
import type { Card } from '../solution/board/card';
import { shuffledDecks } from '../tools/decks/decks';
import { type Decks, simulate } from '../tools/live/simulation';
import { GameFile } from './game-file';
import { printHelp } from './help';
import { EXIT, type Io } from './io';
import { parseOptions, wholeNumberOption } from './options';
import { withRecord } from './record';
import { strategyOption } from './strategies';

const OPTIONS = {
  player: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  decks: { type: 'string' },
  record: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values } = parseOptions({ args, options: OPTIONS });
  if (values.help) return printHelp(io);
  const player = strategyOption('--player', values.player);
  const file = values.decks === undefined ? undefined : new GameFile(values.decks, io);
  const decks = withProgress(chooseDecks(file, values.games, values.seed), io);

  const statistics = await withRecord({ file: values.record, input: file?.path }, io, (record) =>
    simulate(player.strategy, decks, record),
  );
  if (statistics.games === 0) {
    io.warn(`hanabi: ${file?.name} holds no deck to play`);
    return EXIT.faultFound;
  }
  io.print(`Player: ${player.name}\n${statistics}`);
  return file?.status ?? EXIT.ok;
}

function chooseDecks(file?: GameFile, games?: string, seed?: string): Decks {
  if (!file) {
    return shuffledDecks(
      wholeNumberOption('--games', games ?? '1000', 1),
      wholeNumberOption('--seed', seed ?? '1', 0),
    );
  }
  if (games !== undefined || seed !== undefined) {
    throw new Error('--decks plays the decks in its file, so it takes no --games or --seed');
  }
  return file.decks();
}

async function* withProgress(decks: Decks, io: Io): AsyncGenerator<readonly Card[]> {
  const { stderr } = io.streams;
  let played = 0;
  try {
    for await (const deck of decks) {
      yield deck;
      if (stderr.isTTY && ++played % 100 === 0) stderr.write(`${played} games played\r`);
    }
  } finally {
    if (stderr.isTTY) clearLine(stderr, 0);
  }
}
