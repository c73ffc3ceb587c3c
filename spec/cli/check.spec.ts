import { hanabi } from '../support/cli';

describe('hanabi check', () => {
  it('exits with 1 for a wrong solution, and leaves options after the command to the program', () => {
    const program = [
      process.execPath,
      '--no-warnings',
      'spec/tools/checker/student.js',
      'counts cards',
    ];
    const { stdout, status } = hanabi(['check', '--json', '--games', '0', ...program]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      passed: false,
      levels: [
        { level: 'level 1', passed: 22, total: 22 },
        { level: 'level 2', passed: 12, total: 13 },
      ],
      firstFailure: { verdict: 'wrong answer', explanation: expect.stringContaining('been R1') },
    });
  });

  it.each([
    ['check -- no-such-program', 'cannot start no-such-program'],
    ['check --json', 'needs a program'],
    ['check --timeout soon node', '--timeout must be seconds'],
  ])('exits with 2 and one line for: %s', (line, cause) => {
    const { stdout, stderr, status } = hanabi(line.split(' '));
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
  });
});
