import { once } from 'node:events';
import { linkSync, readFileSync } from 'node:fs';
import { hanabi, startHanabi } from '../support/cli';
import { scratchFiles } from '../support/files';
import { START } from '../support/game';

const file = scratchFiles();
const read = (path) => readFileSync(path, 'utf8');

describe('hanabi play', () => {
  it('ends with the reason, the result and the seed, and its record replays', () => {
    const record = file('played.in', 'an older record');
    const played = hanabi(['play', '--seed', '7', '--record', record], 'Drop card 0\n'.repeat(40));
    const replayed = hanabi([record]);
    expect([played.status, replayed.status]).toEqual([0, 0]);
    expect(played.stdout).toContain(`the last card was drawn.\n${replayed.stdout}Seed: 7\n`);
    expect(played.stdout).not.toMatch(/.{81}/);
  });

  it('leaves cleanly at the end of input, and keeps the record so far', () => {
    const record = file('left.in');
    const { stdout, status } = hanabi(['play', '--record', record], 'oops\nDrop card 3\n');
    expect([stdout, status]).toEqual([expect.stringMatching(/unfinished.*\nSeed: \d+\n$/), 0]);
    expect(read(record)).toMatch(/^Start .*\nDrop card 3\n.+\n$/);
  });

  // Windows cannot send a process Ctrl-C.
  (process.platform === 'win32' ? it.skip : it)('leaves cleanly at Ctrl-C', async () => {
    const child = startHanabi('play', '--seed', '7');
    let screen = '';
    child.stdout.on('data', (text) => {
      screen += text;
      if (screen.includes('Discards') && !child.killed) child.kill('SIGINT');
    });
    const [status] = await once(child, 'close');
    expect([screen, status]).toEqual([expect.stringMatching(/Seed: 7\n$/), 0]);
  });
});

describe('hanabi simulate', () => {
  const simulate = (...args) => hanabi(['simulate', ...args]);

  it('deals every player the same decks from one seed, and --decks plays them again', () => {
    const [first, second] = [file('reckless.in'), file('thorough.in')];
    simulate('--games', '5', '--seed', '3', '--player', 'reckless', '--record', first);
    const seeded = simulate(
      '--games',
      '5',
      '--seed',
      '3',
      '--player',
      'thorough',
      '--record',
      second,
    );
    expect(read(first).match(/^Start.*/gm)).toEqual(read(second).match(/^Start.*/gm));
    expect(seeded).toEqual({
      stdout: expect.stringContaining('Games: 5\n'),
      stderr: '',
      status: 0,
    });
    expect(simulate('--player', 'thorough', '--decks', first)).toEqual(seeded);
  });

  it('reports a bad deck and plays the others', () => {
    expect(simulate('--decks', file('bad.in', `${START} X9\n${START}`))).toEqual({
      stdout: expect.stringContaining('Games: 1\n'),
      stderr: expect.stringMatching(/bad.in:1: .*"X9"/),
      status: 1,
    });
  });

  it('says so if the file holds no deck', () => {
    expect(simulate('--decks', file('empty.in', ''))).toEqual({
      stdout: '',
      stderr: expect.stringContaining('no deck'),
      status: 1,
    });
  });

  it('never overwrites the file it is reading, under any name', () => {
    const decks = file('decks.in', START);
    linkSync(decks, file('link.in'));
    expect(simulate('--decks', decks, '--record', file('link.in')).status).toBe(2);
    expect(read(decks)).toBe(START);
  });

  it('leaves an old record alone if it cannot read the decks', () => {
    const record = file('old.in', START);
    expect(simulate('--decks', file('missing.in'), '--record', record).status).toBe(2);
    expect(read(record)).toBe(START);
  });
});

describe('a bad option gets one line and status 2', () => {
  it.each([
    ['play --partner clever', 'one of reckless, cautious, thorough, not "clever"'],
    ['play --seed 1.5', '--seed must be a whole number from 0'],
    ['play --record missing/game.in', 'cannot write missing/game.in'],
    ['simulate --games 0', '--games must be a whole number from 1'],
    ['simulate --seed -3', '--seed must be a whole number from 0'],
    ['simulate --decks game.in --games 3', 'takes no --games'],
  ])('%s', (line, cause) => {
    const { stdout, stderr, status } = hanabi(line.split(' '));
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
  });
});
