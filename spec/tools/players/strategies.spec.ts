import { Readable } from 'node:stream';
import type { Card } from '../../../src/solution/card';
import { partnerCards } from '../../../src/tools/replay/partner-cards';
import { type Command, DropCard, PlayCard } from '../../../src/solution/commands';
import { GameController } from '../../../src/tools/replay/game-controller';
import { shuffledDecks } from '../../../src/tools/players/decks';
import { Random } from '../../../src/tools/players/random';
import { parseCommand, parseDeck } from '../../../src/tools/replay/parse';
import type { ComputerPlayer } from '../../../src/tools/players/computer-player';
import { movesOf } from '../../../src/tools/players/live-game';
import { simulate } from '../../../src/tools/players/simulation';
import { CautiousPlayer } from '../../../src/tools/players/cautious-player';
import { RecklessPlayer } from '../../../src/tools/players/reckless-player';
import { ThoroughPlayer } from '../../../src/tools/players/thorough-player';
import { randomDeck, seeds } from '../../support/random-games';

const STRATEGIES = [RecklessPlayer, CautiousPlayer, ThoroughPlayer];

function seat(First, Second, deck) {
  return new GameController<ComputerPlayer>(
    deck,
    (board, seat) => new First('first', board, seat),
    (board, seat) => new Second('second', board, seat),
  );
}

async function choice(Kind, hands, ...moves) {
  const game = seat(Kind, Kind, parseDeck(`${hands} W4 W3 Y4 Y3`));
  for (const move of moves) game.takeTurn(parseCommand(move));
  return String(await game.currentPlayer.choose());
}

describe('reckless', () => {
  it('gambles on the card with the best odds', async () => {
    const hands = 'R1 R1 R1 R1 R1 R2 G2 B3 W2 Y2';
    expect(await choice(RecklessPlayer, hands, 'Tell rank 2 for cards 0 1 3 4')).toBe(
      'Play card 2',
    );
  });
});

describe('cautious', () => {
  it.each([
    [
      'plays what is certain',
      'R1 R2 R3 R4 R5 G2 G3 G1 G4 G5',
      ['Tell rank 1 for cards 2'],
      'Play card 2',
    ],
    [
      'else hints at a playable card',
      'R1 R2 R3 R4 R5 G2 G3 G1 G4 G5',
      [],
      'Tell rank 1 for cards 2',
    ],
    ['else drops its oldest card', 'R1 R2 R3 R4 R5 G2 G3 G3 G4 G5', [], 'Drop card 0'],
  ])('%s', async (_, hands, moves, expected) => {
    expect(await choice(CautiousPlayer, hands, ...moves)).toBe(expected);
  });
});

describe('thorough, with no card to play,', () => {
  async function firstDrop(hands) {
    const game = seat(ThoroughPlayer, ThoroughPlayer, parseDeck(`${hands} W4`));
    await Readable.from(movesOf(game)).toArray();
    return [...game.currentPlayer.query().discards.keys()].join();
  }

  it.each([
    ['drops a duplicate, whoever holds it', 'R2 R3 R4 R5 G3 G2 G2 B2 B3 B5', 'G2'],
    ['else drops a high rank, but keeps fives', 'R2 R3 R5 G5 G3 G2 Y4 B2 B3 B5', 'Y4'],
  ])('%s', async (_, hands, dropped) => {
    expect(await firstDrop(hands)).toBe(dropped);
  });
});

describe('over 300 shuffles', () => {
  it.each([
    ['cautious', 17.5, CautiousPlayer],
    ['thorough', 24.6, ThoroughPlayer],
  ])('%s averages at least %d cards with no risky play', async (_, least, Kind) => {
    const { mean, riskyPlays } = await simulate(Kind, shuffledDecks(300, 1));
    expect(mean).toBeGreaterThanOrEqual(least);
    expect(riskyPlays).toBe(0);
  });
});

describe.each(STRATEGIES)('%p', (Kind) => {
  it.each(STRATEGIES)(
    'finishes games with %p on odd decks, with no wrong hint',
    async (Partner) => {
      for (const seed of seeds(25)) {
        const game = seat(Kind, Partner, randomDeck(new Random(seed)));
        for await (const _ of movesOf(game)) if (game.result.turn > 2000) break;
        expect(game.isOver).toBe(true);
        expect(game.result.ending).not.toBe('a hint was wrong');
      }
    },
  );

  it('chooses the same when only cards that it cannot see are changed', async () => {
    const random = new Random(1);
    let changedHands = 0;
    for (const deck of shuffledDecks(3, 1)) {
      // Cautious players make the history, so that every strategy meets the middle of a game.
      const history = seat(CautiousPlayer, CautiousPlayer, deck);
      const moves: Command[] = [];
      while (!history.isOver) {
        const games = [deck, disguise(deck, moves, random)].map((cards) => seat(Kind, Kind, cards));
        for (const game of games) moves.forEach((cmd) => game.takeTurn(cmd));
        const [real, disguised] = await Promise.all(
          games.map((game) => game.currentPlayer.choose()),
        );
        expect(String(disguised)).toBe(String(real));

        const hands = games.map((game) => partnerCards(game.nextPlayer.query()).join());
        if (hands[0] !== hands[1]) changedHands++;
        moves.push(await history.currentPlayer.choose());
        history.takeTurn(moves[moves.length - 1]);
      }
    }
    expect(changedHands).toBeGreaterThan(100);
  });
});

/** Another deck that looks the same to the next mover: their own cards and the undrawn ones differ. */
function disguise(deck: Card[], moves: Command[], random: Random) {
  const game = seat(CautiousPlayer, CautiousPlayer, deck);
  // The places in the deck that each player's cards came from.
  const places = [
    [0, 1, 2, 3, 4],
    [5, 6, 7, 8, 9],
  ];
  let drawn = 10;
  moves.forEach((cmd, turn) => {
    game.takeTurn(cmd);
    if (cmd instanceof PlayCard || cmd instanceof DropCard) {
      places[turn % 2].splice(cmd.position, 1);
      places[turn % 2].push(drawn++);
    }
  });

  const disguised = [...deck.slice(0, drawn), ...random.shuffled(deck.slice(drawn))];
  for (const { position, knowledge } of game.currentPlayer.query().ownHand) {
    disguised[places[moves.length % 2][position]] = random.pick(knowledge.candidates());
  }
  return disguised;
}
