import { NarratingPlayer } from '../../src/solution/players/narrating-player';
import { ScriptedPlayer } from '../../src/solution/players/scripted-player';
import { TracingPlayer } from '../../src/solution/players/tracing-player';
import { itBehavesLikeAPlayer } from '../support/contract';
import { command, dealBoard } from '../support/game';

describe('a ScriptedPlayer', () => {
  itBehavesLikeAPlayer((board, seat) => new ScriptedPlayer('first', board, seat));
});

describe('a TracingPlayer', () => {
  itBehavesLikeAPlayer((board, seat) => new TracingPlayer('first', board, seat, jest.fn()));
});

describe('a NarratingPlayer', () => {
  itBehavesLikeAPlayer((board, seat) => new NarratingPlayer('first', board, seat, jest.fn()));
});

describe('around super.move,', () => {
  let board, seat, print;

  beforeEach(() => {
    const dealt = dealBoard('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2');
    board = dealt.board;
    seat = dealt.seats[0];
    // Each call notes how many turns the board had seen by then.
    print = jest.fn(() => board.turn);
  });

  it('a TracingPlayer prints the command before the move', () => {
    new TracingPlayer('first', board, seat, print).move(command('Drop card 0'));

    expect(print).toHaveBeenCalledTimes(1);
    expect(print).toHaveBeenCalledWith('> Drop card 0');
    expect(print).toHaveReturnedWith(0);
  });

  it('a NarratingPlayer prints what it sees before the move', () => {
    new NarratingPlayer('first', board, seat, print).move(command('Drop card 0'));

    expect(print).toHaveBeenNthCalledWith(1, 'Turn 1, first: Drop card 0');
    expect(print).toHaveBeenNthCalledWith(2, expect.stringContaining('(2 left to draw)'));
  });

  it('a NarratingPlayer prints the outcome after the move', () => {
    new NarratingPlayer('first', board, seat, print).move(command('Drop card 0'));

    expect(print).toHaveBeenLastCalledWith('  G1 is discarded.\n');
    expect(print).toHaveLastReturnedWith(1);
  });
});
