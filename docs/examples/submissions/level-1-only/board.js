const HAND_SIZE = 5;
const FULL_TABLE = 25;

/** The state that both players share, and the rules that change it. */
class Board {
  #deck;
  #hands;
  #table = [];
  #hasMistake = false;

  constructor(deck) {
    this.#deck = [...deck];
    this.#hands = [0, 1].map(() => this.#deck.splice(0, HAND_SIZE));
  }

  get score() {
    return this.#table.length;
  }

  get isOver() {
    return this.#hasMistake || this.score === FULL_TABLE || this.#deck.length === 0;
  }

  play(seat, position) {
    const card = this.#take(seat, position);
    const pile = this.#table.filter(({ color }) => color === card.color);
    if (card.rank === pile.length + 1) this.#table.push(card);
    else this.#hasMistake = true;
  }

  drop(seat, position) {
    this.#take(seat, position);
  }

  tell(seat, positions, matches) {
    const partnerHand = this.#hands[1 - seat];
    this.#hasMistake = partnerHand.some((card, at) => matches(card) !== positions.includes(at));
  }

  #take(seat, position) {
    const [card] = this.#hands[seat].splice(position, 1);
    this.#hands[seat].push(this.#deck.shift());
    return card;
  }
}

module.exports = { Board };
