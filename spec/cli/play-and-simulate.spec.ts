import { linkSync, readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { expectRefusal, hanabi } from '../support/cli';
import { scratchFiles } from '../support/files';
import { START } from '../support/game';

const file = scratchFiles();
const read = (path) => readFileSync(path, 'utf8');

describe('hanabi play', () => {
  it('ends with the reason, the result and the seed, and its record replays', async () => {
    const record = file('played.in', 'an older record');
    const played = await hanabi(
      ['play', '--seed', '7', '--record', record],
      'Drop card 0\n'.repeat(40),
    );
    const replayed = await hanabi([record]);
    expect(played.status).toBe(0);
    expect(replayed.status).toBe(0);
    expect(played.stdout).toContain(`the last card was drawn.\n${replayed.stdout}Seed: 7\n`);
    expect(played.stdout).not.toMatch(/.{81}/);
  });

  it.each([
    [true, {}, true],
    [true, { NO_COLOR: '1' }, false],
    [false, {}, false],
  ])('on a terminal (%s) with %j colors the cards: %s', async (isTTY, env, isColored) => {
    const stdout = Object.assign(new PassThrough({ highWaterMark: 1e6 }), { isTTY });
    await hanabi(['play', '--seed', '7'], '', { stdout, env });
    expect(String(stdout.read()).includes('\x1b[30;102mG3\x1b[0m')).toBe(isColored);
  });

  it('leaves cleanly at the end of input, and keeps the record so far', async () => {
    const record = file('left.in');
    const { stdout, status } = await hanabi(['play', '--record', record], 'oops\nDrop card 3\n');
    expect(stdout).toMatch(/unfinished.*\nSeed: \d+\n$/);
    expect(status).toBe(0);
    expect(read(record)).toMatch(/^Start .*\nDrop card 3\n.+\n$/);
  });
});

describe('hanabi simulate', () => {
  const simulate = (...args) => hanabi(['simulate', ...args]);

  it('deals every player the same decks from one seed, and --decks plays them again', async () => {
    const [first, second] = [file('reckless.in'), file('thorough.in')];
    await simulate('--games', '5', '--seed', '3', '--player', 'reckless', '--record', first);
    const seeded = await simulate(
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
    expect(await simulate('--player', 'thorough', '--decks', first)).toEqual(seeded);
  });

  it('reports a bad deck and plays the others', async () => {
    expect(await simulate('--decks', file('bad.in', `${START} X9\n${START}`))).toEqual({
      stdout: expect.stringContaining('Games: 1\n'),
      stderr: expect.stringMatching(/bad.in:1: .*"X9"/),
      status: 1,
    });
  });

  it('says so if the file holds no deck', async () => {
    expect(await simulate('--decks', file('empty.in', ''))).toEqual({
      stdout: '',
      stderr: expect.stringContaining('no deck'),
      status: 1,
    });
  });

  it('never overwrites the file it is reading, under any name', async () => {
    const decks = file('decks.in', START);
    linkSync(decks, file('link.in'));
    expect((await simulate('--decks', decks, '--record', file('link.in'))).status).toBe(2);
    expect(read(decks)).toBe(START);
  });

  it('replaces a file only once its input, which may come from that file, has been read', async () => {
    const record = file('piped.in', `${START}\n`.repeat(3));
    async function* slowCat() {
      for (let line = 0; line < 3; line++) {
        yield Buffer.from(`${read(record).split('\n')[line]}\n`);
        await new Promise(setImmediate);
      }
    }
    const stdin = Readable.from(slowCat(), { highWaterMark: 0 });
    await hanabi(['simulate', '--decks', '-', '--record', record], '', { stdin });
    expect(read(record).match(/^Start.*\n(?!Start)./gm)).toHaveLength(3);
  });

  it('leaves an old record alone if it cannot read the decks', async () => {
    const record = file('old.in', START);
    expect((await simulate('--decks', file('missing.in'), '--record', record)).status).toBe(2);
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
  ])('%s', (line, cause) => expectRefusal(line.split(' '), cause));
});
