import { deal } from '../support/game';

const game = () => deal('G1 Y2 W3 B4 R5', 'B1 B1 Y3 G2 W1');

describe('knowledge', () => {
  it('starts empty', () => {
    expect(game().firstKnows).toBe('?? ?? ?? ?? ??');
  });

  it('grows for all five cards: those a hint points at, and those it leaves out', () => {
    const told = game().after('Tell color Blue for cards 0 1');
    expect(told.secondKnows).toBe('B? B? RGWY? RGWY? RGWY?');
    expect(told.firstKnows).toBe('?? ?? ?? ?? ??');
  });

  it('stays with its card as the hand shifts, and is empty for a card just drawn', () => {
    const shifted = game().after('Tell rank 3 for cards 2', 'Drop card 0');
    expect(shifted.secondKnows).toBe('?1245 ?3 ?1245 ?1245 ??');
  });

  it('gains nothing from a repeated hint', () => {
    const hint = 'Tell rank 3 for cards 2';
    expect(game().after(hint, 'Drop card 4', hint).secondKnows).toBe('?1245 ?1245 ?3 ?1245 ?1245');
  });

  it('is exact only when one color and one rank are left', () => {
    const told = game().after(
      'Tell rank 1 for cards 0 1 4',
      'Tell rank 1 for cards 0',
      'Tell color Blue for cards 0 1',
    );
    const exact = told.second.query().ownHand.filter((held) => held.knowledge.isExact);
    expect(exact.map((held) => held.position).join(' ')).toBe('0 1');
  });

  it('tells a player which cards are safe', () => {
    const view = game().after('Tell rank 1 for cards 0 1 4').second.query();
    const safe = view.ownHand.filter((held) => held.knowledge.isSafeOn(view.table));
    expect(safe.map((held) => held.position).join(' ')).toBe('0 1 4');
  });

  it('gains nothing from a wrong hint', () => {
    expect(game().after('Tell rank 3 for cards 0').secondKnows).toBe('?? ?? ?? ?? ??');
  });
});

describe('a successful play is safe', () => {
  it('of any 1 on an empty table', () => {
    const played = game().after('Tell rank 1 for cards 0 1 4', 'Play card 4');
    expect(played.result).toBe('Turn: 2, cards: 1, with risk: 0');
  });

  it('of a card whose color and rank were both told', () => {
    const played = game().after(
      'Tell color Green for cards 3',
      'Tell rank 1 for cards 0',
      'Play card 0', // G1
      'Tell rank 5 for cards 3',
      'Tell rank 2 for cards 3',
      'Play card 3', // G2
    );
    expect(played.result).toBe('Turn: 6, cards: 2, with risk: 0');
  });

  it('of a 1 that is known not to have the one color already started', () => {
    const played = deal('G1 Y2 W3 B4 R5', 'B1 G3 Y1 W4 R4').after(
      'Tell rank 1 for cards 0 2',
      'Tell rank 1 for cards 0',
      'Tell color Blue for cards 0',
      'Play card 0', // B1
      'Drop card 4',
      'Play card 1', // Y1, known as RGWY1
    );
    expect(played.result).toBe('Turn: 6, cards: 2, with risk: 0');
  });

  it('of a card that four hints about other ranks left out', () => {
    const played = deal('W5 W5 W5 W5 W5', 'R1 R2 R3 R4 R5').after(
      'Tell rank 2 for cards 1',
      'Tell rank 5 for cards 0 1 2 3 4',
      'Tell rank 3 for cards 2',
      'Tell rank 5 for cards 0 1 2 3 4',
      'Tell rank 4 for cards 3',
      'Tell rank 5 for cards 0 1 2 3 4',
      'Tell rank 5 for cards 4',
      'Play card 0',
    );
    expect(played.result).toBe('Turn: 8, cards: 1, with risk: 0');
  });
});

describe('a successful play is risky', () => {
  it('with no hint at all', () => {
    expect(game().after('Play card 0').result).toBe('Turn: 1, cards: 1, with risk: 1');
  });

  it('if only the color is known', () => {
    const played = game().after('Tell color Blue for cards 0 1', 'Play card 0');
    expect(played.result).toBe('Turn: 2, cards: 1, with risk: 1');
  });

  it('if a 1 may have a color that is already started', () => {
    const played = game().after('Tell rank 1 for cards 0 1 4', 'Play card 0', 'Drop card 4');
    expect(played.after('Play card 3').result).toBe('Turn: 4, cards: 2, with risk: 1');
  });

  it('even if every misfit is in plain sight, since cards are never counted', () => {
    const played = deal('R1 R1 W5 W5 W5', 'R1 G1 Y5 Y5 Y5', 'B5 B5 B5 B5').after(
      'Tell rank 1 for cards 0 1',
      'Play card 0', // R1, and the partner holds two more
      'Drop card 4',
      'Play card 0', // G1, known as ?1
    );
    expect(played.result).toBe('Turn: 4, cards: 2, with risk: 1');
  });
});

describe('a failed play', () => {
  it('is not risky', () => {
    expect(game().after('Play card 1').result).toBe('Turn: 1, cards: 0, with risk: 0');
  });
});
