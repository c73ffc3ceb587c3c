import { GameController } from '../../src/solution/game-controller';
import { parseMove } from '../../src/solution/parser';
import { ScriptedPlayer } from '../../src/solution/players';
import { dealBoard } from '../support/game';

function newController() {
  const { board, seats } = dealBoard('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2 W4 Y1');
  const first = new ScriptedPlayer('first', board, seats[0]);
  const second = new ScriptedPlayer('second', board, seats[1]);
  return new GameController(board, first, second);
}

describe('the game controller', () => {
  it('lets the first player begin, and then alternates', () => {
    const game = newController();
    expect(game.takeTurn(parseMove('Drop card 0')).toString()).toBe('G1 is discarded.');
    expect(game.takeTurn(parseMove('Drop card 0')).toString()).toBe('B1 is discarded.');
    expect(game.takeTurn(parseMove('Drop card 0')).toString()).toBe('Y2 is discarded.');
  });

  it('knows when the game is over', () => {
    const game = newController();
    expect(game.isOver).toBe(false);
    game.takeTurn(parseMove('Play card 1'));
    expect(game.isOver).toBe(true);
  });
});
