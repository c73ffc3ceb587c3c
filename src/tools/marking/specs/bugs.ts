import { packaged } from '../../support/package';

/** A misreading of the rules that students really make, as one edit of the solution's source. */
export interface Bug {
  readonly name: string;
  /** Below src/solution. */
  readonly file: string;
  readonly right: string;
  readonly wrong: string;
}

export const BUGS: readonly Bug[] = [
  {
    name: 'a card fits even if it skips a rank',
    file: 'board/table.ts',
    right: 'card.rank === this.top(card.color) + 1',
    wrong: 'card.rank > this.top(card.color)',
  },
  {
    name: 'a failed play does not end the game',
    file: 'board/outcome.ts',
    right: "{ mistake: 'a play failed' }",
    wrong: '{}',
  },
  {
    name: 'a drawn card fills the gap, and the other cards do not move down',
    file: 'board/hand.ts',
    right: 'this.#slots.push(this.#draw())',
    wrong: 'this.#slots.splice(position, 0, this.#draw())',
  },
  {
    name: 'a wrong hint does not end the game',
    file: 'board/outcome.ts',
    right: "{ mistake: 'a hint was wrong' }",
    wrong: '{}',
  },
  {
    name: 'a hint that leaves out a card is accepted',
    file: 'board/hint.ts',
    right: 'return isRight ?',
    wrong: 'return isRight || [...hint.positions].every((one) => matching.includes(one)) ?',
  },
  {
    name: 'a hint that points at an extra card is accepted',
    file: 'board/hint.ts',
    right: 'matching.length === hint.positions.size',
    wrong: 'true',
  },
  {
    name: 'the last move is not counted as a turn',
    file: 'board/board.ts',
    right: 'new Result(this.#turn,',
    wrong: 'new Result(this.#turn - 1,',
  },
  {
    name: 'the last draw does not end the game',
    file: 'board/board.ts',
    right: 'new Deck(cards)',
    wrong: 'new Deck([...cards, cards[0]])',
  },
  {
    name: 'a move after the end gives the result again',
    file: 'replay.ts',
    right: 'if (this.#game.isOver) return undefined',
    wrong: 'if (this.#game.isOver) return this.#game.result.toString()',
  },
  {
    name: 'no play is counted as risky',
    file: 'board/outcome.ts',
    right: '{ isRisky: true }',
    wrong: '{}',
  },
  {
    name: 'a play is safe only if the exact card is known',
    file: 'board/knowledge.ts',
    right: '!table.accepts(card)',
    wrong: '!table.accepts(card) || !this.isExact',
  },
  {
    name: 'a hint teaches nothing about the cards that it leaves out',
    file: 'board/knowledge.ts',
    right: 'hint.matches(card) === pointedAt',
    wrong: 'hint.matches(card) || !pointedAt',
  },
];

/** The built solution with that bug or, with none, as it is. It exports the kit's `Replay`. */
export function standInFor(bug?: Bug): string {
  return packaged(`dist/stand-ins/${bug ? BUGS.indexOf(bug) : 'right'}.js`);
}
