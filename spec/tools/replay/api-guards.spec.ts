import { inspect } from 'node:util';

const scripted = (board, seat) => new ScriptedPlayer('scripted', board, seat);

// As from JavaScript, where no compiler stops these slips.
const api = jest.requireActual('../../../src/index');
const {
  CautiousPlayer,
  GameController,
  shuffledDecks,
  ScriptedPlayer,
  simulate,
  TellColor,
  TellRank,
} = api;

const DECK = 'R1 W4 G1 Y3 B5 R1 R2 B4 W2 G3 Y1 W1';
const newGame = (deck = api.parseDeck(DECK)) => new GameController(deck, scripted, scripted);

describe('a deck', () => {
  it.each([[DECK.split(' ')], [DECK]])('may be given as %j', async (deck) => {
    expect(String(newGame(deck).takeTurn(new api.PlayCard(0)))).toMatch(/^R1 is played/);
    expect((await simulate(CautiousPlayer, [deck])).mean).toBe(2);
  });

  it.each([
    [[...DECK.split(' '), 'R7'], 'expected a card'],
    [[...api.Card.ALL, undefined], 'Expected a Card in the deck, found undefined'],
    [Array(11).fill({ color: 'red', rank: 1 }), 'Expected a Card in the deck'],
    [shuffledDecks(1, 1), 'Expected a deck'],
  ])('is refused if it holds anything but cards (%#)', (deck, message) => {
    expect(() => newGame(deck)).toThrow(message);
  });
});

describe.each([
  [
    new TellColor('red', [0, 1]),
    "a color ('Red', 'Green', 'Blue', 'White', 'Yellow'), found 'red'",
  ],
  [new TellRank('1', [0]), "a rank (1, 2, 3, 4, 5), found '1'"],
  [new TellColor('Red', ['0', '1']), "a position (0, 1, 2, 3, 4), found '0'"],
  [new TellColor('Red', [0, 1, 7]), 'a position (0, 1, 2, 3, 4), found 7'],
  ['Play card 0', "a Command, such as new PlayCard(0), found 'Play card 0'"],
])('the slip %s', (cmd, message) => {
  it('is refused by a game, which goes on', () => {
    const game = newGame();
    expect(() => game.takeTurn(cmd)).toThrow(message);
    expect(game.result.turn).toBe(0);
  });

  it('is refused by a simulation', async () => {
    class Careless extends CautiousPlayer {
      decide = () => cmd;
    }
    await expect(simulate(Careless, [DECK])).rejects.toThrow(message);
  });
});

it('one list of shuffled decks serves any number of simulations', async () => {
  const decks = shuffledDecks(3, 1);
  const first = await simulate(CautiousPlayer, decks);
  const others = await Promise.all([1, 2].map(() => simulate(CautiousPlayer, decks)));
  expect(first.games).toBe(3);
  for (const other of others) expect(String(other)).toBe(String(first));
});

it.each([
  [async () => simulate('cautious', [DECK]), 'Expected a subclass of ComputerPlayer'],
  [async () => simulate(CautiousPlayer, api.parseDeck(DECK)), 'Expected a deck'],
  [async () => shuffledDecks(), 'Expected a number of decks'],
  [async () => api.replay(Buffer.from(DECK)), 'expects a string'],
])('an argument of the wrong kind is refused (%#)', async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});

it('console.log shows what a table and a knowledge hold', () => {
  const game = newGame();
  game.takeTurn(new TellRank(2, [1, 3]));
  const { table, ownHand } = game.currentPlayer.query();
  expect(inspect([table, ownHand[0].knowledge], { breakLength: Infinity })).toBe(
    '[ Table { R0 G0 B0 W0 Y0 }, Knowledge { colors: Red Green Blue White Yellow, ranks: 1 3 4 5 } ]',
  );
});
