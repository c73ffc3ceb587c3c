/** A misreading of the rules that students really make, as one edit of the sample by-the-plan. */
export interface Bug {
  readonly name: string;
  /** In the `src` of docs/examples/submissions/by-the-plan. */
  readonly file: string;
  readonly right: string;
  readonly wrong: string;
}

export const BUGS: readonly Bug[] = [
  {
    name: 'a card fits even if it skips a rank',
    file: 'table.ts',
    right: 'card.rank === top + 1',
    wrong: 'card.rank > top',
  },
  {
    name: 'a failed play does not end the game',
    file: 'board.ts',
    right: '} else {',
    wrong: '} else if (false) {',
  },
  {
    name: 'a drawn card fills the gap, and the other cards do not move down',
    file: 'hand.ts',
    right: 'splice(position, 1)[0];',
    wrong: 'splice(position, 1, this.#draw())[0]; return slot;',
  },
  {
    name: 'a wrong hint does not end the game',
    file: 'board.ts',
    right: 'else this.#hasMistake = true;',
    wrong: 'else partnerHand.learn(hint);',
  },
  {
    name: 'a hint that leaves out a card is accepted',
    file: 'hand.ts',
    right: 'hint.pointsAt(i) === hint.matches(slot.card)',
    wrong: '!hint.pointsAt(i) || hint.matches(slot.card)',
  },
  {
    name: 'a hint that points at an extra card is accepted',
    file: 'hand.ts',
    right: 'every((slot, i) => hint.pointsAt(i) ===',
    wrong:
      'some((slot) => hint.matches(slot.card)) && this.#slots.every((slot, i) => hint.pointsAt(i) || !',
  },
  {
    name: 'the last move is not counted as a turn',
    file: 'game-controller.ts',
    right: 'new Result(this.#turn,',
    wrong: 'new Result(this.#turn - 1,',
  },
  {
    name: 'the last draw does not end the game',
    file: 'board.ts',
    right: 'new Deck(cards)',
    wrong: 'new Deck([...cards, cards[0]])',
  },
  {
    name: 'a move after the end gives the result again',
    file: 'replay.ts',
    right: 'this.#game.isOver) return undefined',
    wrong: 'this.#game.isOver) return this.#game?.result.toString()',
  },
  {
    name: 'no play is counted as risky',
    file: 'board.ts',
    right: 'this.#riskyPlays++',
    wrong: '',
  },
  {
    name: 'a play is safe only if the exact card is known',
    file: 'knowledge.ts',
    right: 'table.accepts(card)',
    wrong: 'table.accepts(card) && this.#candidates.length === 1',
  },
  {
    name: 'a hint teaches nothing about the cards that it leaves out',
    file: 'knowledge.ts',
    right: 'hint.matches(card) === isPointedAt',
    wrong: 'hint.matches(card) || !isPointedAt',
  },
];
