/** One of two players at a shared board. JavaScript has no `abstract` and no `protected`. */
class Player {
  constructor(board, seat) {
    this.board = board;
    this.seat = seat;
  }

  move() {
    throw new Error('A subclass must say how it moves.');
  }
}

class ScriptedPlayer extends Player {
  move(command) {
    command.execute(this.board, this.seat);
  }
}

module.exports = { ScriptedPlayer };
