import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { hanabi, startHanabi } from '../support/cli';
import { ROOT, scratchFiles } from '../support/files';
import { START } from '../support/game';

const GAME = `${START}\nPlay card 0\nPlay card 2\n`;
const RESULT = 'Turn: 2, cards: 1, with risk: 1\n';
const file = scratchFiles();

describe('hanabi', () => {
  it('reads standard input', () => {
    expect(hanabi([], GAME)).toEqual({ stdout: RESULT, stderr: '', status: 0 });
  });

  it('reads files in order, and standard input for -', () => {
    const path = file('game.in', GAME);
    expect(hanabi([path, '-', path], `${START}\nPlay card 1`).stdout).toBe(
      `${RESULT}Turn: 1, cards: 0, with risk: 0\n${RESULT}`,
    );
  });

  it('does not let a game span files', () => {
    const second = file('second.in', 'Play card 1');
    expect(hanabi([file('first.in', START), second])).toEqual({
      stdout: '',
      stderr: expect.stringContaining(`${second}:1: expected Start`),
      status: 1,
    });
  });

  it('warns of a title and still succeeds', () => {
    expect(hanabi([], `Homework\n${GAME}`)).toEqual({
      stdout: RESULT,
      stderr: expect.stringMatching(/^stdin:1: warning: .*\n$/),
      status: 0,
    });
  });

  it('goes on past a file that it cannot read, and exits with 2 even after bad input', () => {
    const { stdout, stderr, status } = hanabi(['missing.in', '-'], `${GAME}Bravo`);
    expect([stdout, status]).toEqual([RESULT, 2]);
    expect(stderr).toMatch(/^hanabi: cannot read missing.in: no such file.*\nstdin:4: .*\n$/);
  });

  it.each([['--fast'], ['--trace --explain']])('refuses %s in one line', (args) => {
    expect(hanabi(args.split(' '))).toEqual({
      stdout: '',
      stderr: expect.stringMatching(/^hanabi: .*--explain.*\n$/),
      status: 2,
    });
  });

  it.each([
    ['--trace', '> Play card 2\n'],
    ['--explain', 'It was risky'],
    ['--help', 'Usage: hanabi'],
    ['--version', JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).version],
  ])('understands %s', (option, printed) => {
    expect(hanabi([option], GAME)).toMatchObject({
      stdout: expect.stringContaining(printed),
      status: 0,
    });
  });

  it('prints a result while its input is still open', async () => {
    const child = startHanabi();
    child.stdin.write(GAME);
    const [printed] = await once(child.stdout, 'data');
    child.stdin.end();
    expect(String(printed)).toBe(RESULT);
  });

  it('ends quietly when its reader goes away', async () => {
    const child = startHanabi(file('many.in', GAME.repeat(50_000)));
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  });
});
