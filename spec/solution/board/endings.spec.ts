import { deal } from '../../support/game';

const withDeck = (toDraw) => deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1', toDraw);

function playAll25(spareCards) {
  const toDraw = `R3 G3 B3 W3 Y3 R4 G4 B4 W4 Y4 R5 G5 B5 W5 Y5 ${'R1 '.repeat(spareCards)}`;
  return deal('R1 B1 Y1 G2 W2', 'G1 W1 R2 B2 Y2', toDraw).after(...Array(25).fill('Play card 0'));
}

describe('the game ends, and the move counts as a turn,', () => {
  it('on a failed play', () => {
    const { result } = withDeck('R1 R2').after('Play card 1');
    expect(result).toMatchObject({ turn: 1, cards: 0, ending: 'a play failed' });
  });

  it('on a wrong hint', () => {
    const { result } = withDeck('R1 R2').after('Tell rank 1 for cards 0');
    expect(result).toMatchObject({ turn: 1, ending: 'a hint was wrong' });
  });

  it('on the 25th card', () => {
    const { result } = playAll25(11);
    expect(result).toMatchObject({ turn: 25, cards: 25, ending: 'all 25 cards are on the table' });
  });

  it('on the draw of the last card, and no sooner', () => {
    const game = withDeck('R1 R2').after('Drop card 0', 'Tell rank 2 for cards 0');
    expect(game.isOver).toBe(false);
    game.after('Drop card 0');
    expect(game.result).toMatchObject({ turn: 3, ending: 'the last card was drawn' });
  });
});

describe('a card played on the last move', () => {
  it('counts for the score and for risk', () => {
    const { result } = withDeck('R1').after('Play card 0');
    expect(String(result)).toBe('Turn: 1, cards: 1, with risk: 1');
  });
});

describe('where two endings apply', () => {
  it('a failed play comes before the last draw', () => {
    expect(withDeck('R1').after('Play card 1').result.ending).toBe('a play failed');
  });

  it('the 25th card comes before the last draw', () => {
    const game = playAll25(10);
    expect(game.cardsLeft).toBe(0);
    expect(game.result.ending).toBe('all 25 cards are on the table');
  });
});
