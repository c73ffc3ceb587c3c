import { readFileSync } from 'node:fs';
import { expectRefusal, failing, hanabi } from '../support/cli';
import { ROOT, scratchFiles } from '../support/files';
import { START } from '../support/game';

const GAME = `${START}\nPlay card 0\nPlay card 2\n`;
const RESULT = 'Turn: 2, cards: 1, with risk: 1\n';
const file = scratchFiles();

describe('hanabi', () => {
  it('reads standard input', async () => {
    expect(await hanabi([], GAME)).toEqual({ stdout: RESULT, stderr: '', status: 0 });
  });

  it('reads files in order, and standard input for -', async () => {
    const path = file('game.in', GAME);
    expect((await hanabi([path, '-', path], `${START}\nPlay card 1`)).stdout).toBe(
      `${RESULT}Turn: 1, cards: 0, with risk: 0\n${RESULT}`,
    );
  });

  it('does not let a game span files', async () => {
    const second = file('second.in', 'Play card 1');
    expect(await hanabi([file('first.in', START), second])).toEqual({
      stdout: '',
      stderr: expect.stringContaining(`${second}:1: expected Start`),
      status: 1,
    });
  });

  it('warns of a title and still succeeds', async () => {
    expect(await hanabi([], `Homework\n${GAME}`)).toEqual({
      stdout: RESULT,
      stderr: expect.stringMatching(/^stdin:1: warning: .*\n$/),
      status: 0,
    });
  });

  it('goes on past a file that it cannot read, and exits with 2 even after bad input', async () => {
    const { stdout, stderr, status } = await hanabi(['missing.in', '-'], `${GAME}Bravo`);
    expect(stdout).toBe(RESULT);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^hanabi: cannot read missing.in: no such file.*\nstdin:4: .*\n$/);
  });

  it.each([['--fast'], ['--trace --explain']])('refuses %s in one line', async (args) => {
    expect(await hanabi(args.split(' '))).toEqual({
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
  ])('understands %s', async (option, printed) => {
    expect(await hanabi([option], GAME)).toMatchObject({
      stdout: expect.stringContaining(printed),
      status: 0,
    });
  });

  it.each(['play', 'check', 'kit', 'return'])('answers %s --help', async (command) => {
    expect(await hanabi([command, '--help'])).toMatchObject({
      stdout: expect.stringMatching(/^Usage/),
      status: 0,
    });
  });

  it('finds the files for a name with * or ?', async () => {
    for (const name of ['a/1 (x).in', 'b/2.in', 'b/2.out']) file(name, GAME);
    expect((await hanabi([file('?/*.in')])).stdout).toBe(RESULT.repeat(2));
    await expectRefusal([file('*.txt')], '*.txt: no such file');
  });

  it('prints every result even if stderr cannot be written', async () => {
    const files = [file('title.in', `Homework\n${GAME}`), file('game.in', GAME), file('game.in')];
    expect(await hanabi(files, '', { stderr: failing('ENOSPC') })).toMatchObject({
      stdout: RESULT.repeat(3),
      status: 0,
    });
  });

  it('exits with 2 if stdout cannot be written', async () => {
    expect(await hanabi([], GAME, { stdout: failing('ENOSPC') })).toMatchObject({
      stderr: 'hanabi: cannot write the output: ENOSPC\n',
      status: 2,
    });
  });
});
