import { Replay } from '../src/replay';

const FIRST_HAND = 'G1 G2 W3 B4 R5';
const SECOND_HAND = 'B1 B2 Y3 G1 W1';
// In these games, no card at position 0 is ever yellow.
const WRONG_HINT = 'Tell color Yellow for cards 0';

/** What the last move returns. */
function after(moves: string[], toDraw = 'R1 R2 R3 R4'): string | undefined {
  const replay = new Replay();
  replay.read(`Start new game with deck ${FIRST_HAND} ${SECOND_HAND} ${toDraw}`);
  return moves.map((move) => replay.read(move)).at(-1);
}

describe('a hint', () => {
  it('lets the game go on if it is right', () => {
    expect(after(['Tell color Blue for cards 0 1'])).toBeUndefined();
    expect(after(['Tell rank 1 for cards 0 3 4'])).toBeUndefined();
  });

  it('ends the game if it leaves out a card', () => {
    expect(after(['Tell rank 1 for cards 0 3'])).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('ends the game if it points at an extra card', () => {
    expect(after(['Tell color Blue for cards 0 1 2'])).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('is about the first hand on the second turn', () => {
    const hint = 'Tell color Blue for cards 0 1';
    expect(after([hint, hint])).toBe('Turn: 2, cards: 0, with risk: 0');
  });
});

describe('a play', () => {
  it('ends the game if the card skips a rank', () => {
    expect(after(['Play card 1'])).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('ends the game if the card is on the table already', () => {
    expect(after(['Play card 0', 'Play card 3'])).toBe('Turn: 2, cards: 1, with risk: 1');
  });

  it('moves the other cards down', () => {
    const moves = ['Play card 0', 'Drop card 0', 'Play card 0', WRONG_HINT];
    expect(after(moves)).toBe('Turn: 4, cards: 2, with risk: 2');
  });

  it('draws a card into position 4', () => {
    const moves = ['Play card 0', 'Tell color Red for cards 3 4', WRONG_HINT];
    expect(after(moves)).toBe('Turn: 3, cards: 1, with risk: 1');
  });
});

describe('the end', () => {
  it('comes when the last card is drawn', () => {
    expect(after(['Drop card 0'], 'R1')).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('comes with the 25th card', () => {
    const replay = new Replay();
    const hands = 'R1 B1 Y1 G2 W2 G1 W1 R2 B2 Y2';
    const toDraw = 'R3 G3 B3 W3 Y3 R4 G4 B4 W4 Y4 R5 G5 B5 W5 Y5' + ' R1'.repeat(11);
    replay.read(`Start new game with deck ${hands} ${toDraw}`);
    for (let turn = 1; turn < 25; turn++) replay.read('Play card 0');
    expect(replay.read('Play card 0')).toBe('Turn: 25, cards: 25, with risk: 25');
  });

  it('makes later moves return nothing', () => {
    expect(after([WRONG_HINT, WRONG_HINT])).toBeUndefined();
  });

  it('is forgotten at the next Start', () => {
    const start = `Start new game with deck ${FIRST_HAND} ${SECOND_HAND} R1`;
    expect(after([WRONG_HINT, start, 'Play card 0'])).toBe('Turn: 1, cards: 1, with risk: 1');
  });
});

describe('risk', () => {
  it('is counted for a play with no hint', () => {
    expect(after(['Play card 0', WRONG_HINT])).toBe('Turn: 2, cards: 1, with risk: 1');
  });

  it('is not counted for a known 1 on an empty table', () => {
    const moves = ['Tell rank 1 for cards 0 3 4', 'Play card 0', WRONG_HINT];
    expect(after(moves)).toBe('Turn: 3, cards: 1, with risk: 0');
  });

  it('is not counted for a 1 that a hint about the started color has left out', () => {
    const moves = [
      'Tell rank 1 for cards 0 3 4',
      'Drop card 2',
      'Play card 0',
      'Drop card 4',
      'Tell color Green for cards 2',
      'Play card 0',
      WRONG_HINT,
    ];
    expect(after(moves, 'R1 R2 R3 R4 R5')).toBe('Turn: 7, cards: 2, with risk: 1');
  });
});
