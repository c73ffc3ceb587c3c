import type { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';
import type { Command } from '../../solution/commands/command';
import { GameController } from '../../solution/game-controller';
import { startLine } from '../input/script';
import type { Strategy } from './computer-player';
import { playOut } from './live-game';
import { Statistics } from './statistics';

const MAX_TURNS_WITHOUT_DRAW = 1000;

export type Decks = Iterable<readonly Card[]> | AsyncIterable<readonly Card[]>;

/** Two copies of a strategy play each deck. `record` gets each game in the input language. */
export async function simulate(
  strategy: Strategy,
  decks: Decks,
  record?: (game: string) => void,
): Promise<Statistics> {
  const statistics = new Statistics();
  for await (const deck of decks) {
    const moves: Command[] = [];
    try {
      statistics.add(await playGame(strategy, deck, moves));
    } catch (cause) {
      const where = `game ${statistics.games + 1}, turn ${moves.length + 1}`;
      const failure = `${strategy.name} failed in ${where}: ${String(cause)}`;
      const repeat = `simulate(${strategy.name}, [parseDeck('${deck.join(' ')}')])`;
      throw new Error(`${failure}\nTo repeat that game: ${repeat}`, { cause });
    }
    record?.([startLine(deck), ...moves].join('\n'));
  }
  return statistics;
}

async function playGame(
  strategy: Strategy,
  deck: readonly Card[],
  moves: Command[],
): Promise<Result> {
  const game = new GameController(
    deck,
    (board, seat) => new strategy('Player 1', board, seat),
    (board, seat) => new strategy('Player 2', board, seat),
  );
  let cardsLeft = game.cardsLeft;
  let turnsWithoutDraw = 0;
  await playOut(game, (cmd) => {
    turnsWithoutDraw = game.cardsLeft < cardsLeft ? 0 : turnsWithoutDraw + 1;
    cardsLeft = game.cardsLeft;
    if (turnsWithoutDraw === MAX_TURNS_WITHOUT_DRAW) {
      throw new Error(`${MAX_TURNS_WITHOUT_DRAW} turns went by without a draw.`);
    }
    moves.push(cmd);
  });
  if (!game.isOver) throw new Error('decide() returned no command.');
  return game.result;
}
