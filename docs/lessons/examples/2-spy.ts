import { type Player, ScriptedPlayer } from 'hanabi-oop';

class Spy extends ScriptedPlayer {
  peek(other: Player) {
    console.log(this.board.turn, other.board.turn);
  }
}
