import { clearLine } from 'node:readline';
import type { Card } from '../../solution/card';
import type { Result } from '../../solution/outcome';
import type { Print } from '../../solution/players';
import { shuffledDecks } from '../../tools/players/decks';
import { type Decks, playGame } from '../../tools/players/simulation';
import { Statistics } from '../../tools/players/statistics';
import { Tally } from '../../tools/players/tally';
import { textOf } from '../../tools/replay/script';
import { GameFile } from '../game-file';
import { EXIT, type Io } from '../io';
import { subcommand, wholeNumberOption } from '../options';
import { type ChosenStrategy, strategyOption } from '../players';
import { withRecord } from '../record';

const OPTIONS = {
  player: { type: 'string' },
  against: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  decks: { type: 'string' },
  record: { type: 'string' },
} as const;

export const run = subcommand({ options: OPTIONS }, async ({ values }, io) => {
  const player = await strategyOption('--player', values.player);
  const rival =
    values.against === undefined ? undefined : await strategyOption('--against', values.against);
  const file = values.decks === undefined ? undefined : new GameFile(values.decks, io);
  const decks = withProgress(chooseDecks(file, values.games, values.seed), io);

  const [statistics, rivalStatistics, lead] = [new Statistics(), new Statistics(), new Tally()];
  await withRecord({ file: values.record, input: file?.path }, io, async (record) => {
    for await (const deck of decks) {
      const result = await addGame(statistics, player, deck, record);
      if (rival) lead.add(result.cards - (await addGame(rivalStatistics, rival, deck)).cards);
    }
  });
  if (statistics.games === 0) {
    io.warn(`hanabi: ${file?.name} holds no deck to play`);
    return EXIT.faultFound;
  }
  io.print(`Player: ${player.name}\n${statistics}`);
  if (rival) {
    io.print(
      `\nAgainst: ${rival.name}, with a mean of ${rivalStatistics.mean.toFixed(2)} on the same decks`,
    );
    io.print(`Difference: ${lead.mean > 0 ? '+' : ''}${lead}`);
  }
  return file?.status ?? EXIT.ok;
});

async function addGame(
  statistics: Statistics,
  { strategy, blame }: ChosenStrategy,
  deck: readonly Card[],
  record?: Print,
): Promise<Result> {
  const { result, moves } = await playGame(strategy, deck, statistics.games + 1).catch(
    (error: unknown) => {
      throw blame(error);
    },
  );
  statistics.add(result);
  record?.(textOf({ deck, moves }));
  return result;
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
