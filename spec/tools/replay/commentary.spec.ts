import { startLine } from '../../../src/tools/replay/script';
import { readGamesIn } from '../../../src/tools/replay/script-reader';
import { explainedGames } from '../../../src/tools/replay/explained';
import { tracedGames } from '../../../src/tools/replay/traced';
import { START } from '../../support/game';
import { randomTurns, seeds } from '../../support/random-games';

function printedBy(games, lines) {
  const printed: string[] = [];
  readGamesIn(
    lines.join('\n'),
    games((text) => printed.push(text)),
  );
  return printed.join('\n');
}

const explain = (...moves) => printedBy(explainedGames, [START, ...moves]);

describe('a trace', () => {
  it('echoes commands in canonical spelling, then any result, then the state', () => {
    const lines = [START.toUpperCase(), 'tell colour blue for card 2,0', 'Play card 0'];
    expect(printedBy(tracedGames, lines).split('\n')).toEqual([
      `> ${START}`,
      'Turn: 0, Score: 0, Finished: False',
      '  Current player: G1 Y2 W3 B4 R5',
      '     Next player: B1 B1 Y3 G2 W1',
      '           Table: R0 G0 B0 W0 Y0',
      '> Tell color Blue for cards 0 2',
      'Turn: 1, cards: 0, with risk: 0',
      'Turn: 1, Score: 0, Finished: True',
      '  Current player: B1 B1 Y3 G2 W1',
      '     Next player: G1 Y2 W3 B4 R5',
      '           Table: R0 G0 B0 W0 Y0',
    ]);
  });
});

describe('an explanation', () => {
  it.each([
    [
      'why a play was safe',
      ['Tell rank 1 for cards 0 1 4', 'Play card 4'],
      'W1 is played. It was safe',
    ],
    ['what a risky card might have been', ['Play card 0'], 'risky: it might have been R2'],
    ['why a play failed', ['Play card 1'], 'Y2 does not fit the table'],
    ['the right positions for a wrong hint', ['Tell rank 1 for cards 0'], 'be for cards 0 1 4.'],
    [
      'why the game ended',
      ['Play card 1'],
      'over: a play failed.\nTurn: 1, cards: 0, with risk: 0',
    ],
    [
      'that a move was ignored',
      ['Play card 1', 'Drop card 0'],
      'Ignored after the end: Drop card 0',
    ],
    ['that the input ended in a game', ['Drop card 0'], 'left unfinished'],
    ['that a Start cut a game short', [START, 'Play card 1'], 'no result.\n\n=== Game 2'],
  ])('says %s', (_, moves, sentence) => {
    expect(explain(...moves)).toContain(sentence);
  });

  it('calls only the moves after the end ignored', () => {
    const text = explain('Drop card 0', 'Play card 2', 'Drop card 1');
    expect(text.match(/Ignored.*/g)).toEqual(['Ignored after the end: Drop card 1']);
  });

  it('does not call a finished game unfinished', () => {
    expect(explain('Play card 1', START, 'Play card 1')).not.toContain('unfinished');
  });

  it('fits 80 columns of plain text', () => {
    for (const seed of seeds(30)) {
      const turns = [...randomTurns(seed)];
      const script = [startLine(turns[0].deck), ...turns.map(({ cmd }) => cmd)];
      const lines = printedBy(explainedGames, script).split('\n');
      expect(lines.filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
    }
  });
});
