import { Player, ScriptedPlayer } from '../src/solution/players';
import { itBehavesLikeAPlayer } from './support/contract';
import { dealBoard } from './support/game';
import { PLAYERS } from './support/tools-players';

describe.each(PLAYERS)('$name', ({ create }) => {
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
