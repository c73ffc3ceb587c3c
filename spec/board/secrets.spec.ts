import { inspect } from 'node:util';
import { parseCommand, parseDeck } from '../../src/commands/parser';
import { GameController } from '../../src/game-controller';
import { ScriptedPlayer } from '../../src/players/scripted-player';
import { dealBoard, scripted } from '../support/game';

class Cheat extends ScriptedPlayer {
  /** `protected` does not hide the board from a subclass. */
  get exposed() {
    return { board: this.board, seat: this.seat };
  }

  /** All that can be found by walking every property and getter of the board and the view. */
  everythingInReach() {
    const options = { depth: null, showHidden: true, getters: true, maxArrayLength: null };
    const view = this.query();
    const candidates = view.ownHand.map(({ knowledge }) => knowledge.candidates().join());
    return inspect([this, this.board, view, candidates], options);
  }
}

function seatCheat(own, toDraw, partner = 'B1 B1 Y3 G2 W1') {
  const deck = parseDeck(`${own} ${partner} ${toDraw}`);
  const game = new GameController(deck, (board, seat) => new Cheat('cheat', board, seat), scripted);
  return { game, cheat: game.currentPlayer as Cheat };
}

const reach = (own, toDraw, partner?) => seatCheat(own, toDraw, partner).cheat.everythingInReach();

describe('a subclass of Player', () => {
  it("can reach its partner's cards", () => {
    expect(reach('R1 R2 R3 R4 R5', 'G1 G2', 'Y1 Y1 Y1 Y1 Y1')).not.toBe(
      reach('R1 R2 R3 R4 R5', 'G1 G2', 'W5 W5 W5 W5 W5'),
    );
  });

  it('cannot reach its own cards', () => {
    expect(reach('R1 R2 R3 R4 R5', 'G1 G2')).toBe(reach('W5 W4 B3 Y1 Y1', 'G1 G2'));
  });

  it('cannot reach the deck', () => {
    expect(reach('R1 R2 R3 R4 R5', 'G1 G2')).toBe(reach('R1 R2 R3 R4 R5', 'Y5 W4'));
  });

  it('finds no field on the board', () => {
    expect(Reflect.ownKeys(dealBoard().board)).toEqual([]);
  });

  it('finds no way to look at the board but viewFrom and four public figures', () => {
    const members = Object.getOwnPropertyNames(Object.getPrototypeOf(dealBoard().board));
    expect(members.join(' ')).toBe(
      'constructor turn cardsLeft ending result viewFrom play drop tell',
    );
  });

  it("cannot forge its partner's seat, or bring one from another board", () => {
    const { board } = dealBoard();
    expect(() => board.viewFrom(Symbol('second seat'))).toThrow('not at this board');
    expect(() => board.viewFrom(dealBoard().seats[1])).toThrow('not at this board');
  });

  it("cannot replace a method of the board to catch its partner's seat", () => {
    const { board } = seatCheat('R1 R2 R3 R4 R5', 'G1 G2').cheat.exposed;
    expect(() => Object.assign(board, { drop: jest.fn() })).toThrow(TypeError);
  });

  it('cannot change a card', () => {
    const [{ card }] = seatCheat('R1 R2 R3 R4 R5', 'G1 G2').cheat.query().partnerHand;
    expect(() => Object.assign(card, { rank: 5 })).toThrow(TypeError);
  });

  it('cannot change the game through its view', () => {
    const { game, cheat } = seatCheat('R1 R2 R3 R4 R5', 'G1 G2');
    const view = cheat.query();
    view.table.put(view.partnerHand[0].card);
    for (const { knowledge } of [...view.ownHand, ...view.partnerHand]) {
      knowledge.candidates().length = 0;
      knowledge.learn({ positions: new Set(), matches: (card) => card.rank === 1 }, true);
    }
    Map.prototype.set.call(view.discards, view.partnerHand[0].card, 1);

    game.takeTurn(parseCommand('Play card 0'));
    expect(game.result).toMatchObject({ cards: 1, riskyPlays: 1 });
    expect(String(cheat.query().partnerHand[0].knowledge)).toBe('??');
    expect(cheat.query().discards.size).toBe(0);
  });
});
