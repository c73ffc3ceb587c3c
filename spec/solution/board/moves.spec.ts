import { Board } from '../../../src/solution/board/board';
import { Card } from '../../../src/solution/board/card';
import { Deck } from '../../../src/solution/board/deck';
import { deal, dealBoard } from '../../support/game';

const game = () => deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1', 'R1 R2 W4 Y1');

describe('the deal', () => {
  it('gives five cards to the first player and the next five to the second', () => {
    expect(game().hands).toEqual(['G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1']);
  });

  it('is not a turn', () => {
    expect(String(game().result)).toBe('Turn: 0, cards: 0, with risk: 0');
  });

  it('takes any card any number of times', () => {
    expect(deal('R5 R5 R5 R5 R5', 'R5 R5 R5 R5 R5', 'R5').hands[1]).toBe('R5 R5 R5 R5 R5');
  });

  it('needs at least 11 cards', () => {
    expect(() => Board.deal(Card.ALL.slice(0, 10))).toThrow('at least 11 cards');
  });
});

describe('a play', () => {
  it('starts a color with a 1', () => {
    expect(game().after('Play card 0').table).toBe('R0 G1 B0 W0 Y0');
  });

  it('puts a card on the one a rank below it', () => {
    expect(game().after('Play card 0', 'Play card 3').table).toBe('R0 G2 B0 W0 Y0');
  });

  it.each([
    ['skips a rank', 'R3'],
    ['repeats the top card', 'R1'],
    ['follows the top card of another color', 'G2'],
  ])('fails and is discarded if it %s', (_, card) => {
    const played = deal('R1 W1 W1 W1 W1', `${card} Y1 Y1 Y1 Y1`).after(
      'Play card 0',
      'Play card 0',
    );
    expect(played.table).toBe('R1 G0 B0 W0 Y0');
    expect(played.discards).toBe(card);
  });
});

describe('the table', () => {
  it('has the top card of a color and those below it', () => {
    const { table } = game().after('Play card 0', 'Play card 3').first.query();
    expect(Card.ALL.filter((card) => table.has(card)).join(' ')).toBe('G1 G2');
  });
});

describe('a drop', () => {
  it('discards the card, even one that fits', () => {
    const dropped = game().after('Drop card 0', 'Drop card 0', 'Drop card 0');
    expect(dropped.table).toBe('R0 G0 B0 W0 Y0');
    expect(dropped.discards).toBe('G1 B1 Y2');
  });
});

describe('the cards behind the gap move down, and the player draws into position 4', () => {
  it.each([
    ['a play', 'Play card 0', 'Y2 W3 B4 R5 R1'],
    ['a failed play', 'Play card 2', 'G1 Y2 B4 R5 R1'],
    ['a drop', 'Drop card 4', 'G1 Y2 W3 B4 R1'],
  ])('after %s', (_, move, hand) => {
    expect(game().after(move).hands).toEqual([hand, 'B1 B1 Y3 G2 W1']);
  });
});

describe('a hint about B1 B1 Y3 G2 W1', () => {
  it.each([
    ['it points at all cards of a color', 'Tell color Blue for cards 0 1'],
    ['it points at all cards of a rank', 'Tell rank 1 for cards 0 1 4'],
    ['its positions are in another order', 'Tell rank 1 for cards 4 0 1'],
    ['it repeats a position', 'Tell rank 3 for cards 2 2'],
  ])('is right if %s, and moves no card', (_, hint) => {
    const told = game().after(hint);
    expect(told.isOver).toBe(false);
    expect(told.hands).toEqual(game().hands);
  });

  it.each([
    ['points at a card that does not match', 'Tell color Blue for cards 0 1 2', 'for cards 0 1.'],
    ['points at the wrong card', 'Tell rank 3 for cards 3', 'for cards 2.'],
    ['leaves out a card that matches', 'Tell rank 1 for cards 0 1', 'for cards 0 1 4.'],
    ['repeats one position and omits another', 'Tell color Blue for cards 0 0', 'for cards 0 1.'],
    ['points at nothing', 'Tell rank 3 for cards', 'for cards 2.'],
    ['names a color that is not held', 'Tell color Red for cards', 'no such card'],
    ['names a rank that is not held', 'Tell rank 5 for cards 4', 'no such card'],
  ])('is wrong if it %s', (_, hint, reason) => {
    const told = game().after(hint);
    expect(told.result.ending).toBe('a hint was wrong');
    expect(told.outcome).toContain(reason);
  });
});

describe('an outcome says what happened', () => {
  it.each([
    [['Drop card 0'], 'G1 is discarded.'],
    [['Play card 0'], 'G1 is played. It was risky: it might have been R2, which does not fit.'],
    [
      ['Tell rank 1 for cards 0 1 4', 'Play card 4'],
      'W1 is played. It was safe: every card it might have been fits.',
    ],
    [['Tell rank 3 for cards 3'], 'The hint is wrong: it should be for cards 2.'],
  ])('after %j', (moves, sentence) => {
    expect(game().after(...moves).outcome).toBe(sentence);
  });
});

describe('misuse throws', () => {
  it('for a move out of turn', () => {
    const { board, seats } = dealBoard();
    const hint = { positions: new Set([0]), matches: () => true };
    expect(() => board.play(seats[1], 0)).toThrow("not that seat's turn");
    expect(() => board.drop(seats[1], 0)).toThrow("not that seat's turn");
    expect(() => board.tell(seats[1], hint)).toThrow("not that seat's turn");
  });

  it('for a move after the end', () => {
    expect(() => game().after('Play card 1', 'Drop card 0')).toThrow('The game is over');
  });

  it.each([-1, 1.5, 5])('for position %d, and changes nothing', (position) => {
    const { board, seats } = dealBoard();
    expect(() => board.play(seats[0], position)).toThrow(`no position ${position}`);
    expect(board.turn).toBe(0);
    expect(board.viewFrom(seats[0]).cardsLeft).toBe(4);
  });

  it('for a draw from an empty deck', () => {
    const deck = new Deck(Card.ALL);
    expect(Card.ALL.map(() => deck.draw())).toEqual(Card.ALL);
    expect(() => deck.draw()).toThrow('empty');
  });
});
