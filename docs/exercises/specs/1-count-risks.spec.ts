import { CountingPlayer } from 'attempt/1-count-risks';
import { GameController, parseCommand, parseDeck, ScriptedPlayer } from 'hanabi-oop';

function riskyPlaysAfter(...moves: string[]) {
  const game = new GameController(
    parseDeck('R1 G1 B5 B5 B5 Y1 W1 B5 B5 B5 R5 R5 R5 R5'),
    (board, seat) => new CountingPlayer('first', board, seat),
    (board, seat) => new CountingPlayer('second', board, seat),
  );
  const [first, second] = [game.currentPlayer, game.nextPlayer];
  for (const move of moves) game.takeTurn(parseCommand(move));
  return { first: first.riskyPlays, second: second.riskyPlays };
}

describe('a CountingPlayer', () => {
  it('counts its own risky plays', () => {
    const counts = riskyPlaysAfter('Play card 0', 'Play card 0', 'Play card 0');
    expect(counts).toEqual({ first: 2, second: 1 });
  });

  it('does not count a hint, a safe play or a failed play', () => {
    const counts = riskyPlaysAfter('Tell rank 1 for cards 0 1', 'Play card 0', 'Play card 4');
    expect(counts).toEqual({ first: 0, second: 0 });
  });

  it('leaves the move itself to super.move(cmd)', () => {
    const inherited = jest.spyOn(ScriptedPlayer.prototype, 'move');
    riskyPlaysAfter('Drop card 0');
    expect(inherited).toHaveBeenCalledTimes(1);
  });
});
