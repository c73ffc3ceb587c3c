import { Board } from '../../src/solution/board/board';
import { rightHint } from '../../src/solution/board/outcome';
import { GameController } from '../../src/solution/game-controller';
import { ScriptedPlayer } from '../../src/solution/players/scripted-player';
import { cards, command, deal, DECK, scripted } from '../support/game';

function takeFirstTurnAs(Kind: typeof ScriptedPlayer) {
  const create = (board, seat) => new Kind(Kind.name, board, seat);
  new GameController(cards(DECK), create, scripted).takeTurn(command('Drop card 0'));
}

describe('the game controller', () => {
  it('lets the first player begin, and then alternates', () => {
    const game = deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1');
    game.after('Drop card 0', 'Drop card 0', 'Drop card 0');
    expect(game.discards).toBe('G1 B1 Y2');
    expect(game.currentPlayer).toBe(game.second);
  });

  it('ends the game when a subclass of the board says so', () => {
    class OneTurnBoard extends Board {
      override get isOver() {
        return this.turn === 1;
      }
    }
    const seats = [Symbol(), Symbol()] as const;
    const dealShort = (deck) => ({ board: new OneTurnBoard(deck, seats), seats });
    const game = new GameController(cards(DECK), scripted, scripted, dealShort);

    game.takeTurn(command('Drop card 0'));

    expect(game.isOver).toBe(true);
    expect(() => game.takeTurn(command('Drop card 0'))).toThrow('The game is over.');
  });

  it('lets nobody pass', () => {
    class Idler extends ScriptedPlayer {
      override move() {
        return rightHint();
      }
    }
    expect(() => takeFirstTurnAs(Idler)).toThrow('Idler must make exactly one move');
  });

  it('lets nobody move twice', () => {
    class Hasty extends ScriptedPlayer {
      override move(cmd) {
        super.move(cmd);
        return super.move(cmd);
      }
    }
    expect(() => takeFirstTurnAs(Hasty)).toThrow("not that seat's turn");
  });
});
