import { type Command, GameController, parseDeck, PlayCard, ScriptedPlayer } from 'hanabi-oop';

class Polite extends ScriptedPlayer {
  override move(cmd: Command) {
    console.log('before turn', this.board.turn + 1);
    const outcome = super.move(cmd);
    console.log('thank you');
    return outcome;
  }
}
const game = new GameController(
  parseDeck('R1 R1 R1 R1 R1 G1 G1 G1 G1 G1 B1 B1 B1'),
  (board, seat) => new ScriptedPlayer('first', board, seat),
  (board, seat) => new Polite('second', board, seat),
);
game.takeTurn(new PlayCard(0));
game.takeTurn(new PlayCard(0));
