import { DropCard, GameController, parseDeck, PlayCard, ScriptedPlayer } from 'hanabi-oop';
import type { Command } from 'hanabi-oop';

class Timid extends ScriptedPlayer {
  override move(cmd: Command) {
    return super.move(cmd instanceof PlayCard ? new DropCard(cmd.position) : cmd);
  }
}
const game = new GameController(
  parseDeck('R1 R1 R1 R1 R1 G1 G1 G1 G1 G1 B1'),
  (board, seat) => new Timid('first', board, seat),
  (board, seat) => new Timid('second', board, seat),
);
game.takeTurn(new PlayCard(0));
console.log(game.result.toString());
