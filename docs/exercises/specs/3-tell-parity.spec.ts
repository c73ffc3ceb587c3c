import { TellParity } from 'attempt/3-tell-parity';
import {
  type Command,
  GameController,
  parseDeck,
  PlayCard,
  ScriptedPlayer,
  Tell,
  TellRank,
} from 'hanabi-oop';

function after(...moves: Command[]) {
  const game = new GameController(
    parseDeck('W4 W4 W4 W4 W4 R1 G2 B3 Y4 R5 G1 G1'),
    (board, seat) => new ScriptedPlayer('first', board, seat),
    (board, seat) => new ScriptedPlayer('second', board, seat),
  );
  for (const move of moves) game.takeTurn(move);
  return game;
}

describe('a TellParity about R1 G2 B3 Y4 R5', () => {
  it('is a Tell', () => {
    expect(new TellParity('odd', [0, 2, 4])).toBeInstanceOf(Tell);
  });

  it('prints like the other hints', () => {
    expect(String(new TellParity('even', [3, 1]))).toBe('Tell parity even for cards 1 3');
  });

  it('teaches about all five cards', () => {
    const { ownHand } = after(new TellParity('even', [1, 3])).currentPlayer.query();
    expect(ownHand.map(({ knowledge }) => knowledge).join(' ')).toBe('?135 ?24 ?135 ?24 ?135');
  });

  it('is wrong if it leaves out a card', () => {
    expect(after(new TellParity('odd', [0, 2])).result.ending).toBe('a hint was wrong');
  });

  it('can make a play safe: an odd card that is no 3 and no 5 is a 1', () => {
    const wait = new TellRank(4, [0, 1, 2, 3, 4]);
    const hints = [new TellRank(3, [2]), wait, new TellRank(5, [4]), wait];
    const { result } = after(...hints, new TellParity('odd', [0, 2, 4]), new PlayCard(0));
    expect(result).toMatchObject({ cards: 1, riskyPlays: 0 });
  });
});
