import { Result } from '../../../src/solution/outcome';
import { DropCard } from '../../../src/solution/commands';
import { shuffledDecks } from '../../../src/tools/players/decks';
import { hintAbout } from '../../../src/tools/players/hint-about';
import { parseDeck } from '../../../src/tools/replay/parse';
import { ComputerPlayer } from '../../../src/tools/players/computer-player';
import { simulate } from '../../../src/tools/players/simulation';
import { Statistics } from '../../../src/tools/players/statistics';
import { RecklessPlayer } from '../../../src/tools/players/reckless-player';
import { replay } from '../../../src/tools/replay/replay-text';
import { DECK } from '../../support/game';

describe('shuffled decks', () => {
  it('hold 1 1 1 2 2 3 3 4 4 5 in each color', () => {
    const [deck] = shuffledDecks(1, 7);
    const standard = [...'BGRWY'].flatMap((color) => [...'1112233445'].map((rank) => color + rank));
    expect(deck.map(String).sort()).toEqual(standard);
  });

  it('are the same for the same seed, and differ otherwise', () => {
    const decks = (seed) => [...shuffledDecks(3, seed)].map(String);
    expect(decks(1)).toEqual(decks(1));
    expect(new Set([...decks(1), ...decks(2)]).size).toBe(6);
  });
});

describe('statistics', () => {
  it('give the mean, its standard error, the perfect games, the risk and a histogram', () => {
    const statistics = new Statistics();
    for (const cards of [22, 24, 25, 25]) statistics.add(new Result(60, cards, 2, undefined));
    expect(String(statistics).split('\n')).toEqual([
      'Games: 4',
      'Mean cards: 24.00 (standard error 0.707)',
      'Perfect games: 50.0%',
      'Risky plays: 8',
      '',
      'Cards   Games',
      `   22       1 ${'#'.repeat(25)}`,
      '   23       0',
      `   24       1 ${'#'.repeat(25)}`,
      `   25       2 ${'#'.repeat(50)}`,
    ]);
  });
});

describe('a simulation', () => {
  it('records games that replay to the same figures', async () => {
    const games: string[] = [];
    const simulated = await simulate(RecklessPlayer, shuffledDecks(50, 1), (game) =>
      games.push(game),
    );
    const replayed = new Statistics();
    for (const result of replay(games.join('\n')).results) replayed.add(result);
    expect(replayed.games).toBe(50);
    expect(String(replayed)).toBe(String(simulated));
  });

  it('names the game in which a strategy throws, and how to repeat it', async () => {
    class Fragile extends ComputerPlayer {
      protected override decide(view) {
        if (view.cardsLeft === 3) throw new Error('oops');
        return new DropCard(0);
      }
    }
    await expect(simulate(Fragile, [parseDeck('R1 '.repeat(11)), parseDeck(DECK)])).rejects.toThrow(
      `Fragile failed in game 2, turn 2: Error: oops\nTo repeat that game: simulate(Fragile, [parseDeck('${DECK}')])`,
    );
  });

  it('stops a strategy that goes 1,000 turns without a draw', async () => {
    class Chatty extends ComputerPlayer {
      protected override decide(view) {
        return view.cardsLeft === 4 ? new DropCard(0) : hintAbout(view.partnerHand[0], view);
      }
    }
    await expect(simulate(Chatty, [parseDeck(DECK)])).rejects.toThrow(
      /game 1, turn 1001: .*1000 turns went by without a draw/,
    );
  });

  it('stops a strategy that decides nothing', async () => {
    class Mute extends ComputerPlayer {
      protected override decide = jest.fn();
    }
    await expect(simulate(Mute, [parseDeck(DECK)])).rejects.toThrow('returned no command');
  });
});
