import type { Card } from '../../solution/card';
import type { Result } from '../../solution/outcome';
import type { Command } from '../../solution/commands';
import { GameController } from '../replay/game-controller';
import { checkedDeck, unexpected } from '../replay/api-guards';
import { textOf } from '../replay/script';
import type { Strategy } from './computer-player';
import { type LivePlayer, type MadeMove, movesOf } from './live-game';
import { Statistics } from './statistics';

const MAX_TURNS_WITHOUT_DRAW = 1000;

export type Decks = Iterable<readonly Card[]> | AsyncIterable<readonly Card[]>;

/** Two copies of a strategy play each deck. `record` gets each game in the input language. */
export async function simulate(
  strategy: Strategy,
  decks: Decks,
  record?: (game: string) => void,
): Promise<Statistics> {
  if (typeof strategy !== 'function') throw unexpected('a subclass of ComputerPlayer', strategy);
  const statistics = new Statistics();
  for await (const given of decks) {
    const deck = checkedDeck(given);
    const { result, moves } = await playGame(strategy, deck, statistics.games + 1);
    statistics.add(result);
    record?.(textOf({ deck, moves }));
  }
  return statistics;
}

/** Plays one game. If the strategy fails, the error says where, and how to repeat the game. */
export async function playGame(
  strategy: Strategy,
  deck: readonly Card[],
  gameNumber: number,
): Promise<{ result: Result; moves: Command[] }> {
  const moves: Command[] = [];
  try {
    const game = seatTwo(strategy, deck);
    for await (const { cmd } of computerMovesOf(game)) moves.push(cmd);
    return { result: game.result, moves };
  } catch (cause) {
    const where = `game ${gameNumber}, turn ${moves.length + 1}`;
    const failure = `${strategy.name} failed in ${where}: ${String(cause)}`;
    const repeat = `simulate(${strategy.name}, [parseDeck('${deck.join(' ')}')])`;
    throw new Error(`${failure}\nTo repeat that game: ${repeat}`, { cause });
  }
}

export function seatTwo(strategy: Strategy, deck: readonly Card[]): GameController<LivePlayer> {
  return new GameController(
    deck,
    (board, seat) => new strategy('Player 1', board, seat),
    (board, seat) => new strategy('Player 2', board, seat),
  );
}

/** Unlike a person, a computer may neither leave the game nor hint for ever. */
export async function* computerMovesOf(game: GameController<LivePlayer>): AsyncGenerator<MadeMove> {
  let cardsLeft = game.cardsLeft;
  let turnsWithoutDraw = 0;
  for await (const move of movesOf(game)) {
    turnsWithoutDraw = game.cardsLeft < cardsLeft ? 0 : turnsWithoutDraw + 1;
    cardsLeft = game.cardsLeft;
    if (turnsWithoutDraw === MAX_TURNS_WITHOUT_DRAW) {
      throw new Error(`${MAX_TURNS_WITHOUT_DRAW} turns went by without a draw.`);
    }
    yield move;
  }
  if (!game.isOver) throw new Error('decide() returned no command.');
}
