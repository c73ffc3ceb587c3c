import { Seat } from '../../src/solution/board';
import { TellRank } from '../../src/solution/commands';
import { deal, dealBoard } from '../support/game';

const game = () => deal('R1 R2 R3 R4 R5', 'B1 B1 Y3 G2 W1', 'G1 G2');

describe('a player', () => {
  it('sees only the position of their own card, and what they know of it', () => {
    const held = game().first.query().ownHand[0];
    expect(Object.keys(held).join(' ')).toBe('position knowledge');
  });

  it('finds no field on the board that is not private', () => {
    expect(Object.keys(dealBoard().board).join(' ')).toBe('');
  });

  it("cannot make the partner's seat, or bring one from another board", () => {
    const board = dealBoard().board;
    expect(() => board.viewFrom(new Seat('second'))).toThrow('not at this board');
    expect(() => board.viewFrom(dealBoard().seats[1])).toThrow('not at this board');
  });

  it('cannot change a card', () => {
    const card = game().first.query().partnerHand[0].card;
    expect(() => Object.assign(card, { rank: 5 })).toThrow(TypeError);
  });
});

describe('a view is a copy', () => {
  it('of the table', () => {
    const played = game();
    const view = played.first.query();
    view.table.put(view.partnerHand[0].card);
    expect(played.table).toBe('R0 G0 B0 W0 Y0');
  });

  it('of what both players know', () => {
    const played = game();
    const view = played.first.query();
    view.ownHand[0].knowledge.learn(new TellRank(1, [0]), true);
    view.partnerHand[0].knowledge.learn(new TellRank(1, [0]), true);
    view.ownHand[1].knowledge.candidates().length = 0;
    expect(played.firstKnows).toBe('?? ?? ?? ?? ??');
    expect(played.secondKnows).toBe('?? ?? ?? ?? ??');
  });

  it('of the discards', () => {
    const played = game().after('Drop card 0');
    Object(played.first.query().discards).clear();
    expect(played.discards).toBe('R1');
  });
});
