import { readStart } from '../../../src/solution/commands/parser';
import { Words } from '../../../src/solution/commands/words';
import { command, DECK, START } from '../../support/game';

describe('a move is read and printed the same way', () => {
  it.each([
    'Play card 0',
    'Drop card 4',
    'Tell color Red for cards 0 3',
    'Tell rank 1 for cards 2 4',
  ])('%s', (line) => {
    expect(String(command(line))).toBe(line);
  });

  it('but the positions of a hint are sorted, and not repeated', () => {
    expect(String(command('Tell rank 1 for cards 4 0 2 4'))).toBe('Tell rank 1 for cards 0 2 4');
  });
});

describe('any other move is refused, with what was expected and what was found', () => {
  it.each([
    ['', 'expected Play, Drop or Tell, found the end of the line'],
    ['play card 0', 'expected Play, Drop or Tell, found "play"'],
    ['Play 0', 'expected "card", found "0"'],
    ['Play card', 'expected a position (0 to 4), found the end of the line'],
    ['Play card 5', 'expected a position (0 to 4), found "5"'],
    ['Play card 0 1', 'expected the end of the line, found "1"'],
    ['Tell suit Red for cards 0', 'expected "color" or "rank", found "suit"'],
    ['Tell color R', 'expected a color (Red, Green, Blue, White, Yellow), found "R"'],
    ['Tell rank 6 for cards 0', 'expected a rank (1 to 5), found "6"'],
    ['Tell rank 1 cards 0', 'expected "for", found "cards"'],
  ])('%j', (line, message) => {
    expect(() => command(line)).toThrow(new Error(message));
  });
});

describe('a Start line', () => {
  it('gives the deck in order', () => {
    expect(readStart(new Words(START)).join(' ')).toBe(DECK);
  });

  it.each([
    ['Start again', 'expected "new", found "again"'],
    [`${START} R6`, 'expected a card (R, G, B, W or Y, then 1 to 5), found "R6"'],
    [`Start new game with deck${' R1'.repeat(10)}`, 'a deck of at least 11 cards, found 10'],
  ])('is refused if it is %j', (line, message) => {
    expect(() => readStart(new Words(line))).toThrow(message);
  });
});
