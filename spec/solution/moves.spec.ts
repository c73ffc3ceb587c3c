import { Card } from '../../src/solution/card';
import { TellColor } from '../../src/solution/commands';
import { Deck } from '../../src/solution/deck';
import { parseMove } from '../../src/solution/parser';
import { deal, dealBoard } from '../support/game';

const game = () => deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1', 'R1 R2 W4 Y1');

describe('the deal', () => {
  it('gives five cards to the first player, and the next five to the second', () => {
    expect(game().firstHand).toBe('G1 Y2 W3 B4 R5');
    expect(game().secondHand).toBe('B1 B1 Y3 G2 W1');
  });

  it('is not a turn', () => {
    expect(game().result).toBe('Turn: 0, cards: 0, with risk: 0');
  });

  it('takes any card any number of times', () => {
    expect(deal('R5 R5 R5 R5 R5', 'R5 R5 R5 R5 R5', 'R5').secondHand).toBe('R5 R5 R5 R5 R5');
  });

  it('needs at least 11 cards', () => {
    expect(() => dealBoard('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1')).toThrow('at least 11 cards');
  });
});

describe('a play', () => {
  const afterR1 = (card) => deal('R1 W1 W1 W1 W1', `${card} Y1 Y1 Y1 Y1`).after('Play card 0');

  it('starts a color with a 1', () => {
    expect(game().after('Play card 0').table).toBe('R0 G1 B0 W0 Y0');
  });

  it('puts a card on the one a rank below it', () => {
    expect(afterR1('R2').after('Play card 0').table).toBe('R2 G0 B0 W0 Y0');
  });

  it('fails if the card skips a rank', () => {
    expect(afterR1('R3').after('Play card 0').ending).toBe('a play failed');
  });

  it('fails if the card is on the table already', () => {
    expect(afterR1('R1').after('Play card 0').ending).toBe('a play failed');
  });

  it('fails if the card follows the top card of another color', () => {
    expect(afterR1('G2').after('Play card 0').ending).toBe('a play failed');
  });

  it('discards a card that does not fit', () => {
    const played = game().after('Play card 1');
    expect(played.table).toBe('R0 G0 B0 W0 Y0');
    expect(played.discards).toBe('Y2');
  });
});

describe('the table', () => {
  it('has the top card of a color, and those below it', () => {
    const table = game().after('Play card 0', 'Play card 3').first.query().table;
    expect(Card.ALL.filter((card) => table.has(card)).join(' ')).toBe('G1 G2');
  });
});

describe('a drop', () => {
  it('discards the card, even one that fits', () => {
    const dropped = game().after('Drop card 0');
    expect(dropped.table).toBe('R0 G0 B0 W0 Y0');
    expect(dropped.discards).toBe('G1');
  });

  it('may discard a second copy of a card', () => {
    const dropped = deal('R5 G1 G1 G1 G1', 'R5 G1 G1 G1 G1').after('Drop card 0', 'Drop card 0');
    expect(dropped.discards).toBe('R5 R5');
  });
});

describe('the cards behind the gap move down, and the player draws into position 4,', () => {
  it('after a play', () => {
    expect(game().after('Play card 0').firstHand).toBe('Y2 W3 B4 R5 R1');
  });

  it('after a failed play', () => {
    expect(game().after('Play card 2').firstHand).toBe('G1 Y2 B4 R5 R1');
  });

  it('after a drop', () => {
    expect(game().after('Drop card 4').firstHand).toBe('G1 Y2 W3 B4 R1');
  });
});

describe('a hint about B1 B1 Y3 G2 W1', () => {
  it('is right if it points at all cards of a color', () => {
    expect(game().after('Tell color Blue for cards 0 1').ending).toBeUndefined();
  });

  it('is right if it points at all cards of a rank', () => {
    expect(game().after('Tell rank 1 for cards 0 1 4').ending).toBeUndefined();
  });

  it('moves no card', () => {
    expect(game().after('Tell rank 3 for cards 2').secondHand).toBe('B1 B1 Y3 G2 W1');
  });

  it('is wrong if it points at an extra card', () => {
    expect(game().after('Tell color Blue for cards 0 1 2').ending).toBe('a hint was wrong');
  });

  it('is wrong if it leaves out a card', () => {
    expect(game().after('Tell rank 1 for cards 0 1').ending).toBe('a hint was wrong');
  });

  it('is wrong if it names a color that is not held, even with no positions', () => {
    expect(game().after('Tell color Red for cards').ending).toBe('a hint was wrong');
  });

  it('is wrong if it points outside the hand', () => {
    const hint = new TellColor('Blue', [0, 1, 7]);
    expect(game().first.move(hint).mistake).toBe('a hint was wrong');
  });
});

describe('an outcome says what happened', () => {
  it('in a drop', () => {
    expect(game().after('Drop card 0').outcome).toBe('G1 is discarded.');
  });

  it('in a risky play', () => {
    expect(game().after('Play card 0').outcome).toBe(
      'G1 is played. It was risky: it might have been R2, which does not fit.',
    );
  });

  it('in a safe play', () => {
    expect(game().after('Tell rank 1 for cards 0 1 4', 'Play card 4').outcome).toBe(
      'W1 is played. It was safe: every card it might have been fits.',
    );
  });

  it('in a hint with the wrong positions', () => {
    const told = game().after('Tell rank 1 for cards 3');
    expect(told.outcome).toBe('The hint is wrong: it should be for cards 0 1 4.');
  });

  it('in a hint about a rank that is not held', () => {
    const told = game().after('Tell rank 5 for cards 4');
    expect(told.outcome).toBe('The hint is wrong: the partner holds no such card.');
  });
});

describe('before a move, the player can see', () => {
  const faultOf = (line) => parseMove(line).faultIn(game().first.query());

  it('that a hint is wrong', () => {
    expect(faultOf('Tell rank 3 for cards 3')).toBe('The hint is wrong: it should be for cards 2.');
  });

  it('no fault in a right hint', () => {
    expect(faultOf('Tell rank 3 for cards 2')).toBeUndefined();
  });

  it('no fault in a play, even one that will fail', () => {
    expect(faultOf('Play card 1')).toBeUndefined();
  });
});

describe('misuse throws', () => {
  it('for a move out of turn', () => {
    const second = game().second;
    expect(() => second.move(parseMove('Play card 0'))).toThrow("not that seat's turn");
    expect(() => second.move(parseMove('Drop card 0'))).toThrow("not that seat's turn");
    expect(() => second.move(parseMove('Tell rank 1 for cards 0'))).toThrow("not that seat's turn");
  });

  it('for a move after the end', () => {
    expect(() => game().after('Play card 1', 'Drop card 0')).toThrow('The game is over');
  });

  it('for a position outside the hand, and changes nothing', () => {
    const { board, seats } = dealBoard();
    expect(() => board.play(seats[0], 5)).toThrow('no position 5');
    expect(() => board.play(seats[0], -1)).toThrow('no position -1');
    expect(board.turn).toBe(0);
    expect(board.cardsLeft).toBe(4);
  });

  it('for a draw from an empty deck', () => {
    expect(() => new Deck([]).draw()).toThrow('empty');
  });
});
