const { Board } = require('./board');
const { ScriptedPlayer } = require('./players');

/** Alternates the turns. */
class GameController {
  #board;
  #players;
  #turns = 0;

  constructor(deck) {
    this.#board = new Board(deck);
    this.#players = [0, 1].map((seat) => new ScriptedPlayer(this.#board, seat));
  }

  get turns() {
    return this.#turns;
  }

  get score() {
    return this.#board.score;
  }

  get isOver() {
    return this.#board.isOver;
  }

  takeTurn(command) {
    this.#players[this.#turns % 2].move(command);
    this.#turns++;
  }
}

module.exports = { GameController };
