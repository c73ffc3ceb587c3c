import { Deck } from '../../../src/solution/board/deck';
import { Hand } from '../../../src/solution/board/hand';
import { deal, dealBoard } from '../../support/game';

const game = () => deal('R1 R2 R3 R4 R5', 'B1 B1 Y3 G2 W1', 'G1 G2');

/** Every value that fields and getters lead to. At run time, `protected` hides nothing. */
function reachableFrom(value, found = new Set()) {
  if (found.has(value)) return found;
  found.add(value);
  if (typeof value !== 'object' || value === null) return found;
  const names = [value, Object.getPrototypeOf(value)].flatMap(Object.getOwnPropertyNames);
  for (const name of names) if (name !== '__proto__') reachableFrom(value[name], found);
  return found;
}

const inReachOf = (player) => [...reachableFrom([player, player.query()])];

describe('a player', () => {
  it("can reach the partner's cards, and none of their own", () => {
    const cards = inReachOf(game().first).filter((value) => Object(value).rank);
    expect(cards.join(' ')).toBe('B1 Y3 G2 W1');
  });

  it('cannot reach the deck', () => {
    expect(inReachOf(game().first).filter((value) => value instanceof Deck)).toEqual([]);
  });

  it('cannot reach a hand', () => {
    expect(inReachOf(game().first).filter((value) => value instanceof Hand)).toEqual([]);
  });

  it('holds only one seat', () => {
    expect(inReachOf(game().first).filter((value) => typeof value === 'symbol')).toHaveLength(1);
  });

  it("cannot make up the partner's seat, or bring one from another board", () => {
    const { board } = dealBoard();
    expect(() => board.viewFrom(Symbol('second seat'))).toThrow('not at this board');
    expect(() => board.viewFrom(dealBoard().seats[1])).toThrow('not at this board');
  });

  it('cannot change a card', () => {
    const [{ card }] = game().first.query().partnerHand;
    expect(() => Object.assign(card, { rank: 5 })).toThrow(TypeError);
  });

  it('cannot change the game through a view', () => {
    const played = game();
    const view = played.first.query();
    view.table.put(view.partnerHand[0].card);
    for (const { knowledge } of [...view.ownHand, ...view.partnerHand]) {
      knowledge.candidates().length = 0;
      knowledge.learn({ positions: new Set(), matches: (card) => card.rank === 1 }, true);
    }
    Map.prototype.set.call(view.discards, view.partnerHand[0].card, 1);

    expect(played.after('Play card 0').result).toMatchObject({ cards: 1, riskyPlays: 1 });
    expect(played.knowledge[1]).toBe('?? ?? ?? ?? ??');
    expect(played.discards).toBe('');
  });
});
