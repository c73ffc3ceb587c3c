import { deal } from '../support/game';

const withDeck = (toDraw) => deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1', toDraw);

function playAll25(spareCards) {
  const toDraw = 'R3 G3 B3 W3 Y3 R4 G4 B4 W4 Y4 R5 G5 B5 W5 Y5' + ' R1'.repeat(spareCards);
  const game = deal('R1 B1 Y1 G2 W2', 'G1 W1 R2 B2 Y2', toDraw);
  for (let turn = 1; turn <= 25; turn++) game.after('Play card 0');
  return game;
}

describe('the game ends, and the move counts as a turn,', () => {
  it('on a failed play', () => {
    const game = withDeck('R1 R2').after('Play card 1');
    expect(game.ending).toBe('a play failed');
    expect(game.result).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('on a wrong hint', () => {
    const game = withDeck('R1 R2').after('Tell rank 1 for cards 0');
    expect(game.ending).toBe('a hint was wrong');
    expect(game.result).toBe('Turn: 1, cards: 0, with risk: 0');
  });

  it('on the 25th card', () => {
    const game = playAll25(11);
    expect(game.ending).toBe('all 25 cards are on the table');
    expect(game.result).toBe('Turn: 25, cards: 25, with risk: 25');
  });

  it('on the draw of the last card', () => {
    const game = withDeck('R1 R2').after('Drop card 0', 'Drop card 0');
    expect(game.ending).toBe('the last card was drawn');
    expect(game.result).toBe('Turn: 2, cards: 0, with risk: 0');
  });
});

describe('the last card', () => {
  it('does not end the game while it is still in the deck', () => {
    expect(withDeck('R1 R2').after('Drop card 0').ending).toBeUndefined();
  });

  it('may be drawn after a play, which counts for the score and for risk', () => {
    expect(withDeck('R1').after('Play card 0').result).toBe('Turn: 1, cards: 1, with risk: 1');
  });
});

describe('where two endings apply', () => {
  it('a failed play comes before the last draw', () => {
    expect(withDeck('R1').after('Play card 1').ending).toBe('a play failed');
  });

  it('the 25th card comes before the last draw', () => {
    expect(playAll25(10).ending).toBe('all 25 cards are on the table');
  });
});
