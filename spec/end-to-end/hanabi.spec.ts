// What only a real process can show. The other specs run the commands inside jest.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { read, ROOT, scratchFiles } from '../support/files';
import { START } from '../support/game';
import { itOnUnix, MAIN, node, startNode } from '../support/processes';

const GAME = `${START}\nPlay card 0\nPlay card 2\n`;
const RESULT = 'Turn: 2, cards: 1, with risk: 1\n';
const file = scratchFiles();

function withStdinFrom(path, ...args) {
  const stdin = openSync(path, 'r');
  const run = spawnSync(process.execPath, [MAIN, ...args], { stdio: [stdin], encoding: 'utf8' });
  closeSync(stdin);
  return run;
}

describe('the hanabi program', () => {
  it('prints results to stdout and problems to stderr, and exits with the status', () => {
    expect(node([MAIN], `${GAME}Bravo`)).toEqual({
      stdout: RESULT,
      stderr: expect.stringMatching(/^stdin:4: .*\n$/),
      status: 1,
    });
  });

  it('prints a result while its input is still open', async () => {
    const child = startNode(MAIN);
    child.stdin.write(GAME);
    const [printed] = await once(child.stdout, 'data');
    child.stdin.end();
    expect(String(printed)).toBe(RESULT);
  });

  it('ends quietly when its reader goes away', async () => {
    const child = startNode(MAIN, file('many.in', GAME.repeat(50_000)));
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  });

  it('does not record over the file that is its standard input', () => {
    const decks = file('decks.in', START);
    expect(withStdinFrom(decks, 'simulate', '--decks', '-', '--record', decks).status).toBe(2);
    expect(read(decks)).toBe(START);
  });

  itOnUnix('refuses a directory as its standard input', () => {
    expect(withStdinFrom(ROOT)).toMatchObject({
      stderr: 'hanabi: cannot read stdin: illegal operation on a directory\n',
      status: 2,
    });
  });

  // Windows cannot send a process Ctrl-C.
  itOnUnix('leaves a game cleanly at Ctrl-C', async () => {
    const child = startNode(MAIN, 'play', '--seed', '7');
    let screen = '';
    child.stdout.on('data', (more) => {
      screen += more;
      if (screen.includes('Discards') && !child.killed) child.kill('SIGINT');
    });
    const [status] = await once(child, 'close');
    expect(screen).toMatch(/Seed: 7\n$/);
    expect(status).toBe(0);
  });
});
