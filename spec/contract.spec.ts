import { Player } from '../src/solution/players/player';
import { ScriptedPlayer } from '../src/solution/players/scripted-player';
import { AnnouncedPlayer } from '../src/tools/players/announced-player';
import { HumanPlayer } from '../src/tools/players/human-player';
import { CautiousPlayer } from '../src/tools/players/cautious-player';
import { RecklessPlayer } from '../src/tools/players/reckless-player';
import { ThoroughPlayer } from '../src/tools/players/thorough-player';
import { familyOf } from './support/classes';
import { itBehavesLikeAPlayer } from './support/contract';
import { dealBoard } from './support/game';

const silent = () => undefined;
const terminal = { print: silent, ask: async () => undefined };

const FACTORIES = [
  (board, seat) => new HumanPlayer('player', board, seat, terminal),
  (board, seat) => new RecklessPlayer('player', board, seat),
  (board, seat) => new CautiousPlayer('player', board, seat),
  (board, seat) => new ThoroughPlayer('player', board, seat),
  (board, seat) =>
    new AnnouncedPlayer(new CautiousPlayer('player', board, seat), board, seat, silent),
];

const { board, seats } = dealBoard();
const PLAYERS = FACTORIES.map((create) => ({
  create,
  name: create(board, seats[0]).constructor.name,
}));

describe.each(PLAYERS)('$name', ({ create }) => {
  itBehavesLikeAPlayer(create);
});

it('those, and the three in solution/players.spec.ts, are all the concrete players', () => {
  const tested = [...PLAYERS, ...familyOf('ScriptedPlayer')].map(({ name }) => name);
  const concrete = familyOf('Player').filter(({ kind }) => kind === 'class');
  expect(tested.sort()).toEqual(concrete.map(({ name }) => name).sort());
  expect(familyOf('ScriptedPlayer')).toHaveLength(3);
});

describe('the compiler', () => {
  it('refuses to make a bare Player, which would have no move()', () => {
    // @ts-expect-error Player is abstract
    expect(new Player('player', board, seats[0]).move).toBeUndefined();
  });

  it('keeps outsiders from the protected board, though it is there at run time', () => {
    // @ts-expect-error board is protected
    expect(new ScriptedPlayer('player', board, seats[0]).board).toBe(board);
  });
});
