const { GameController, parseCommand, parseDeck, ScriptedPlayer } = require('hanabi-oop');

class TalkativePlayer extends ScriptedPlayer {
  move(cmd) {
    const outcome = super.move(cmd);
    console.log(`${this.name}: ${outcome}`);
    return outcome;
  }
}

const game = new GameController(
  parseDeck('R2 W4 G1 Y3 B5 R1 B1 R4 W2 G3 Y1'),
  (board, seat) => new ScriptedPlayer('first', board, seat),
  (board, seat) => new TalkativePlayer('second', board, seat),
);
game.takeTurn(parseCommand('Tell rank 1 for cards 0 1'));
game.takeTurn(parseCommand('Play card 0'));
console.log(String(game.result));
