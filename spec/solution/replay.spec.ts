import { NarratingPlayer } from '../../src/solution/players';
import { Replay } from '../../src/solution/replay';
import { START } from '../support/game';

describe('a replay', () => {
  let replay;

  beforeEach(() => {
    replay = new Replay();
  });

  it('answers only the line that ends a game', () => {
    expect(replay.read(START)).toBeUndefined();
    expect(replay.read('Play card 0')).toBeUndefined();
    expect(replay.read('Play card 2')).toBe('Turn: 2, cards: 1, with risk: 1');
  });

  it('ignores a move after the end', () => {
    replay.read(START);
    replay.read('Play card 1');
    expect(replay.read('Play card 1')).toBeUndefined();
  });

  it('begins a new game at each Start, even in the middle of one', () => {
    replay.read(START);
    replay.read('Play card 0');
    expect(replay.read(START)).toBeUndefined();
    expect(replay.read('Play card 1')).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('skips a blank line', () => {
    expect(replay.read('')).toBeUndefined();
  });

  it('refuses a bad line, even after the end', () => {
    replay.read(START);
    replay.read('Play card 1');
    expect(() => replay.read('Pass')).toThrow('This is not a move: Pass');
  });

  it('refuses a move before any Start', () => {
    expect(() => replay.read('Play card 0')).toThrow('A Start must come before');
  });
});

it('a replay seats whatever players its factory makes', () => {
  const printed: string[] = [];
  const print = (text) => printed.push(text);
  const replay = new Replay((name, board, seat) => new NarratingPlayer(name, board, seat, print));

  replay.read(START);
  replay.read('Tell color Blue for cards 0 1');
  replay.read('Play card 2');

  expect(printed[0]).toBe('Turn 1, Player 1: Tell color Blue for cards 0 1');
  expect(printed[3]).toBe('Turn 2, Player 2: Play card 2');
  expect(printed[4]).toContain('You know:       B?        B?        RGWY?     RGWY?     RGWY?');
});
