import { parseCommand, parseDeck } from '../../../src/tools/replay/parse';
import { DECK } from '../../support/game';

describe('a move may be typed', () => {
  it.each([
    ['in any letter case', 'TELL color rED FOR CARDS 0', 'Tell color Red for cards 0'],
    ['with colour for color', 'Tell colour Red for cards 0', 'Tell color Red for cards 0'],
    ['with card for cards', 'Tell rank 1 for card 0', 'Tell rank 1 for cards 0'],
    ['with cards for card', 'Drop cards 4', 'Drop card 4'],
    ['with any white space', '\t Play\u00a0 card\u30000 ', 'Play card 0'],
    ['with invisible spaces', '\ufeffPlay\u200bcard 0', 'Play card 0'],
    ['with commas', 'Tell rank 1 for cards 0,1, 4,', 'Tell rank 1 for cards 0 1 4'],
    ['with positions in any order', 'Tell rank 1 for cards 4 0 4', 'Tell rank 1 for cards 0 4'],
    ['with no positions', 'Tell rank 1 for cards', 'Tell rank 1 for cards'],
    ['with a comment', 'Play card 0 # a gamble, #1 of many', 'Play card 0'],
    ['with an empty comment', 'Play card 0 #', 'Play card 0'],
  ])('%s', (_, typed, canonical) => {
    expect(String(parseCommand(typed))).toBe(canonical);
  });
});

describe('a bad move is refused with what was expected and what was found', () => {
  it.each([
    ['Paly card 0', 'expected Play, Drop or Tell, found "Paly"'],
    ['', 'expected Play, Drop or Tell, found the end of the line'],
    ['Play 0', 'expected "card", found "0"'],
    ['Play card 5', 'expected a position (0 to 4), found "5"'],
    ['Play card 0 1', 'expected the end of the line, found "1"'],
    ['Tell suit Red for cards 0', 'expected "color" or "rank", found "suit"'],
    ['Tell color R', 'expected a color (Red, Green, Blue, White, Yellow), found "R"'],
    ['Tell rank 6 for cards 0', 'expected a rank (1 to 5), found "6"'],
    ['Tell rank 1 cards 0', 'expected "for", found "cards"'],
    ['play card', 'expected a position (0 to 4), found the end of the line'],
    ['Play card R1', 'expected a position (0 to 4), found "R1"'],
    ['Play card -1', 'found "-1"'],
    ['Play card 1.0', 'found "1.0"'],
    ['Play card 01', 'found "01"'],
    ['Play card constructor', 'found "constructor"'],
    ['tell color r for cards 0', 'found "r"'],
    ['Tell rank 1 for cards #0 #1', 'found "#0"'],
    ['Play card \u001b[2J', 'found "<U+001B>[2J"'],
    ['Play card \u{1f386}', 'found "<U+1F386>"'],
    [`Play card ${'9'.repeat(30)}`, `found "${'9'.repeat(20)}..."`],
    [`Play card ${'9'.repeat(19)}\u{1f386}!`, `found "${'9'.repeat(19)}<U+1F386>..."`],
  ])('%j', (line, cause) => {
    expect(() => parseCommand(line)).toThrow(cause);
  });
});

describe('a deck', () => {
  it('is read in order, in any letter case', () => {
    expect(parseDeck(DECK.toLowerCase()).join(' ')).toBe(DECK);
  });

  it.each([
    ['R1 '.repeat(10), 'expected a deck of at least 11 cards, found 10'],
    [`${DECK} R6`, 'expected a card (R, G, B, W or Y, then 1 to 5), found "R6"'],
    [`${DECK} \u04121`, 'found "<U+0412>1"'],
  ])('is refused if it is %j', (cards, cause) => {
    expect(() => parseDeck(cards)).toThrow(cause);
  });
});
