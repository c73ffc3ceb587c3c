import { START } from '../support/game';
import { node } from '../support/processes';

const GAME = `${START}\r\nPlay card 0\n\nPlay card 2\n`;
const RESULT = 'Turn: 2, cards: 1, with risk: 1\n';
const run = (input) => node(['dist/solution/main.js'], input);

describe('the program', () => {
  it('prints one line for each finished game, and none for a game cut short', () => {
    const input = `${GAME}${START}\nDrop card 0\n${GAME}${START}`;
    expect(run(input)).toEqual({ stdout: RESULT + RESULT, stderr: '', status: 0 });
  });

  it('stops at a line that is not a command, and names it', () => {
    expect(run(`${GAME}Play card 7\n${GAME}`)).toEqual({
      stdout: RESULT,
      stderr: 'stdin:5: expected a position (0 to 4), found "7"\n',
      status: 1,
    });
  });

  it('needs a Start before any move', () => {
    expect(run('Play card 0').stderr).toBe('stdin:1: expected "Start", found "Play"\n');
  });
});
