import { parseMove } from '../../src/solution/parser';
import { NarratingPlayer, ScriptedPlayer, TracingPlayer } from '../../src/solution/players';
import { itBehavesLikeAPlayer } from '../support/contract';
import { dealBoard } from '../support/game';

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
  /** What a player of this class prints for one move. */
  function printedBy(Kind, line) {
    const { board, seats } = dealBoard('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2');
    const printed: string[] = [];
    new Kind('first', board, seats[0], (text) => printed.push(text)).move(parseMove(line));
    return printed.join('\n');
  }

  it('a TracingPlayer prints the command', () => {
    expect(printedBy(TracingPlayer, 'Drop card 0')).toBe('> Drop card 0');
  });

  it('a NarratingPlayer prints what it saw before the move, and then the outcome', () => {
    expect(printedBy(NarratingPlayer, 'Drop card 0')).toBe(`Turn 1, first: Drop card 0
  Table:          R0 G0 B0 W0 Y0 (2 left to draw)
  Position:       0         1         2         3         4
  Partner holds:  B1        B1        Y3        G2        W1
  Partner knows:  ??        ??        ??        ??        ??
  You know:       ??        ??        ??        ??        ??
  G1 is discarded.
`);
  });
});
