class Play {
  constructor(position) {
    this.position = position;
  }

  execute(board, seat) {
    board.play(seat, this.position);
  }
}

class Drop {
  constructor(position) {
    this.position = position;
  }

  execute(board, seat) {
    board.drop(seat, this.position);
  }
}

/** What both hints share. A subclass says which cards match. */
class Tell {
  constructor(value, positions) {
    this.value = value;
    this.positions = positions;
  }

  execute(board, seat) {
    board.tell(seat, this.positions, (card) => this.matches(card));
  }
}

class TellColor extends Tell {
  matches(card) {
    return card.color === this.value;
  }
}

class TellRank extends Tell {
  matches(card) {
    return card.rank === this.value;
  }
}

module.exports = { Drop, Play, TellColor, TellRank };
