import { Interrupted } from '../../src/cli/io';
import { expectRefusal, failing, hanabi } from '../support/cli';
import { STUDENT } from '../support/programs';

const withBug = (bug) => [process.execPath, '--no-warnings', STUDENT, bug];
const COUNTING = ['--case', 'never-counted', ...withBug('counts cards')];

describe('hanabi check', () => {
  it('exits with 0 for a right solution', async () => {
    const args = [
      'check',
      '--games',
      '50',
      '--case',
      'generated',
      process.execPath,
      'dist/solution/main.js',
    ];
    expect(await hanabi(args)).toEqual({
      stdout: 'passed        generated: 50 games from seed 1\n\ngenerated: 1 of 1 passed\n',
      stderr: '',
      status: 0,
    });
  });

  it('exits with 1 for a wrong one, and leaves options after the command to the program', async () => {
    const { stdout, status } = await hanabi(['check', '--json', ...COUNTING]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      passed: false,
      diagnosis: null,
      levels: [{ level: 'level 2', passed: 0, total: 1 }],
      cases: [
        {
          level: 'level 2',
          name: '12-cards-are-never-counted',
          verdict: 'wrong answer',
          detail: 'the output differs at line 1',
        },
      ],
      firstFailure: {
        ...JSON.parse(stdout).cases[0],
        input: expect.stringMatching(/^Start/),
        expected: [expect.stringMatching(/risk: 2$/)],
        actual: [expect.stringMatching(/risk: 1$/)],
        stderr: '',
        explanation: expect.stringContaining('been R1'),
      },
    });
  });

  it('exits with 1 for a wrong one even if nobody reads the report', async () => {
    expect((await hanabi(['check', ...COUNTING], '', { stdout: failing('EPIPE') })).status).toBe(1);
  });

  it('ends the program at Ctrl-C, and exits with 130', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Interrupted(130)), 50);
    const args = ['check', '--timeout', '600', process.execPath, '-e', 'for (;;);'];
    expect((await hanabi(args, '', { catchSignals: () => controller.signal })).status).toBe(130);
  });

  it.each([
    ['check -- no-such-program', 'cannot start no-such-program'],
    ['check --json', 'needs a program'],
    ['check --timeout soon node', '--timeout must be seconds'],
    ['check --level 3 node', '--level must be 1 or 2'],
    ['check --case afresh node', 'names several: level 1: 20-a-new-game-starts-afresh, level 2'],
    ['check --level 1 --case never-counted node', 'names no case'],
  ])('refuses: %s', (line, cause) => expectRefusal(line.split(' '), cause));
});
