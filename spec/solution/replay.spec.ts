import { NarratingPlayer } from '../../src/solution/players/narrating-player';
import { ScriptedPlayer } from '../../src/solution/players/scripted-player';
import { TracingPlayer } from '../../src/solution/players/tracing-player';
import { Replay } from '../../src/solution/replay';
import { cards, command, DECK } from '../support/game';

const SCRIPT = ['Tell color Blue for cards 0 1', 'Play card 2', 'Drop card 0'];
const RESULT = 'Turn: 2, cards: 0, with risk: 0';

function printedBy(Kind) {
  const printed: string[] = [];
  const print = (text) => printed.push(String(text));
  const replay = new Replay(cards(DECK), (...seating) => new Kind(...seating, print), print);
  for (const line of SCRIPT) replay.move(command(line));
  return printed.join('\n').split('\n');
}

describe('one script, whose last move comes after the end, prints', () => {
  it('only the result with ScriptedPlayers', () => {
    expect(printedBy(ScriptedPlayer)).toEqual([RESULT]);
  });

  it('each move that is made with TracingPlayers', () => {
    expect(printedBy(TracingPlayer)).toEqual([`> ${SCRIPT[0]}`, `> ${SCRIPT[1]}`, RESULT]);
  });

  it('what each mover saw and did with NarratingPlayers', () => {
    const printed = printedBy(NarratingPlayer);
    expect(printed[0]).toBe('Turn 1, Player 1: Tell color Blue for cards 0 1');
    expect(printed.slice(6)).toEqual([
      '  The hint is right.',
      '',
      'Turn 2, Player 2: Play card 2',
      '  Table:          R0 G0 B0 W0 Y0 (4 left to draw)',
      '  Position:       0         1         2         3         4',
      '  Partner holds:  G1        Y2        W3        B4        R5',
      '  Partner knows:  ??        ??        ??        ??        ??',
      '  You know:       B?        B?        RGWY?     RGWY?     RGWY?',
      '  Y3 does not fit the table and is discarded.',
      '',
      RESULT,
    ]);
  });
});
