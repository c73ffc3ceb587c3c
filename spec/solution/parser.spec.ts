import { isStart, parseDeck, parseMove } from '../../src/solution/parser';

describe('a move prints as its line', () => {
  it.each([
    'Play card 0',
    'Drop card 4',
    'Tell color Red for cards 0 3',
    'Tell rank 1 for cards 2 4',
  ])('%s', (line) => {
    expect(parseMove(line).toString()).toBe(line);
  });
});

describe('any other line is not a move', () => {
  it.each([
    'play card 0',
    'start new game with deck R1 R2',
    'Play cards 0',
    'Play card 0 1',
    'Tell suit Red for cards 0',
    'Tell color Pink for cards 0',
    'Tell rank Red for cards 0',
    'Tell rank 6 for cards 0',
    'Tell rank 1 for cards 4 0',
  ])('%s', (line) => {
    expect(() => parseMove(line)).toThrow(`This is not a move: ${line}`);
  });
});

describe('a position', () => {
  it('is 0 to 4', () => {
    expect(() => parseMove('Play card 5')).toThrow('Expected a position, found 5.');
    expect(() => parseMove('Tell rank 1 for cards 0 5')).toThrow('Expected a position, found 5.');
  });

  it('may not be left out', () => {
    expect(() => parseMove('Drop card')).toThrow('Expected a position, found nothing.');
  });
});

describe('a Start line', () => {
  it('is known by its first five words', () => {
    expect(isStart('Start new game with deck R1 G2')).toBe(true);
    expect(isStart('Start again')).toBe(false);
  });

  it('gives the deck in order', () => {
    expect(parseDeck('Start new game with deck R1 G2 Y5').join(' ')).toBe('R1 G2 Y5');
  });

  it('holds only cards', () => {
    expect(() => parseDeck('Start new game with deck R1 R6')).toThrow('Expected a card, found R6.');
  });
});
