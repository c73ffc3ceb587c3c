import { GameController, parseCommand, parseDeck, ScriptedPlayer } from 'hanabi-oop';
import { DECK } from '../../support/game';

const DROP = parseCommand('Drop card 0');

function gameOf(Kind: typeof ScriptedPlayer) {
  return new GameController(
    parseDeck(DECK),
    (board, seat) => new Kind(Kind.name, board, seat),
    (board, seat) => new ScriptedPlayer('second', board, seat),
  );
}

describe("the API's controller", () => {
  it('deals, and knows both players and the deck', () => {
    const game = gameOf(ScriptedPlayer);
    game.takeTurn(DROP);
    expect([game.currentPlayer.name, game.nextPlayer.name]).toEqual(['second', 'ScriptedPlayer']);
    expect(game.cardsLeft).toBe(3);
  });

  it('lets nobody pass', () => {
    class Idler extends ScriptedPlayer {
      override move() {
        return { isRisky: false, mistake: undefined };
      }
    }
    expect(() => gameOf(Idler).takeTurn(DROP)).toThrow('Idler must make exactly one move');
  });

  it('lets nobody move twice', () => {
    class Hasty extends ScriptedPlayer {
      override move(cmd) {
        super.move(cmd);
        return super.move(cmd);
      }
    }
    expect(() => gameOf(Hasty).takeTurn(DROP)).toThrow("not that seat's turn");
  });
});
