import { START } from '../support/game';
import { node } from '../support/processes';

const GAME = `${START}\r\nPlay card 0\n\nPlay card 2\n`;
const RESULT = 'Turn: 2, cards: 1, with risk: 1\n';
const run = (input, ...args) => node(['dist/solution/main.js', ...args], input);

describe('the program', () => {
  it('prints one line for each finished game, and none for a game cut short', () => {
    const input = `${GAME}${START}\nDrop card 0\n${GAME}${START}`;
    expect(run(input)).toEqual({ stdout: RESULT + RESULT, stderr: '', status: 0 });
  });

  it('stops at a line that is not a command, and names it', () => {
    expect(run(`${GAME}Play card 7\n${GAME}`)).toEqual({
      stdout: RESULT,
      stderr: 'stdin:5: Error: Expected a position, found 7.\n',
      status: 1,
    });
  });

  it('refuses an option that it does not know', () => {
    expect(run(GAME, '--explian')).toEqual({
      stdout: '',
      stderr: 'Expected --explain or --trace, found "--explian".\n',
      status: 2,
    });
  });

  it('seats TracingPlayers for --trace', () => {
    expect(run(GAME, '--trace').stdout).toBe(`> Play card 0\n> Play card 2\n${RESULT}`);
  });

  it('seats NarratingPlayers for --explain', () => {
    expect(run(GAME, '--explain').stdout).toContain('G1 is played. It was risky');
  });
});
