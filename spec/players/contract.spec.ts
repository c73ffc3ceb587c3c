import { AnnouncedPlayer } from '../../src/live/announced-player';
import { HumanPlayer } from '../../src/live/human-player';
import { CautiousPlayer } from '../../src/live/strategies/cautious-player';
import { RecklessPlayer } from '../../src/live/strategies/reckless-player';
import { ThoroughPlayer } from '../../src/live/strategies/thorough-player';
import { NarratingPlayer } from '../../src/players/narrating-player';
import { Player } from '../../src/players/player';
import { ScriptedPlayer } from '../../src/players/scripted-player';
import { dealBoard } from '../support/game';
import { itBehavesLikeAPlayer } from './contract';

const silent = () => undefined;
const terminal = { print: silent, ask: async () => undefined };

describe.each([
  ['ScriptedPlayer', (board, seat) => new ScriptedPlayer('player', board, seat)],
  ['NarratingPlayer', (board, seat) => new NarratingPlayer('player', board, seat, silent)],
  ['HumanPlayer', (board, seat) => new HumanPlayer('player', board, seat, terminal)],
  ['RecklessPlayer', (board, seat) => new RecklessPlayer('player', board, seat)],
  ['CautiousPlayer', (board, seat) => new CautiousPlayer('player', board, seat)],
  ['ThoroughPlayer', (board, seat) => new ThoroughPlayer('player', board, seat)],
  [
    'AnnouncedPlayer',
    (board, seat) =>
      new AnnouncedPlayer(new CautiousPlayer('player', board, seat), board, seat, silent),
  ],
])('%s', (_, create) => {
  itBehavesLikeAPlayer(create);
});

describe('the compiler', () => {
  const { board, seats } = dealBoard();

  it('refuses to make a bare Player, which would have no move()', () => {
    // @ts-expect-error Player is abstract
    expect(new Player('player', board, seats[0]).move).toBeUndefined();
  });

  it('keeps outsiders from the protected board, though it is there at run time', () => {
    // @ts-expect-error board is protected
    expect(new ScriptedPlayer('player', board, seats[0]).board).toBe(board);
  });
});
