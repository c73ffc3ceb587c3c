import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hanabi } from '../../src/cli/hanabi';
import { runInside } from '../support/cli';
import { read, ROOT, scratchFiles } from '../support/files';
import { env } from '../support/processes';
import { anchorsIn, BLOCKS, blocksIn, linksIn, PAGES, withGaps } from './markdown';

const { scripts } = JSON.parse(read('package.json'));
const scratch = scratchFiles();

const exists = (file) => existsSync(join(ROOT, file));
const unindented = (text) => text.replace(/^ +/gm, '');

/** What a terminal would show: stdout and stderr together, in order. */
async function screenOf(command, input) {
  const [program, ...args] = command
    .replace(/^npm run -s (\S+)/, (_, name) => scripts[name])
    .split(' ');
  if (program === 'npx') {
    return (await runInside(hanabi, args.slice(1), input)).screen;
  }
  const screen = openSync(scratch('screen'), 'w');
  spawnSync(process.execPath, args, { cwd: ROOT, env, input, stdio: ['pipe', screen, screen] });
  closeSync(screen);
  return readFileSync(scratch('screen'), 'utf8');
}

it.each(PAGES)('the links in %s resolve', (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) => !exists(file) || (anchor && !anchorsIn(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('every block is in a language that is checked, here or by following the workshop', () => {
  expect(
    blocksIn(
      'ts',
      'js',
      'text',
      'python',
      'output',
      'console',
      'sh',
      'json',
      'mermaid',
      'hierarchy',
    ),
  ).toEqual(BLOCKS.filter(({ place }) => !place.includes('kit/workshop')));
});

it.each(blocksIn('ts', 'js', 'text'))(
  'the excerpt at $place stands in its file',
  ({ body, lastLink }) => {
    expect(unindented(read(lastLink))).toMatch(
      withGaps(`// ...\n${unindented(body)}// ...`, '// ...'),
    );
  },
);

it.each(blocksIn('console'))(
  'the output at $place is what its command prints',
  async ({ body }) => {
    const [command, ...shown] = body.split('\n');
    const typed = shown.filter((line) => line.startsWith('> ')).map((line) => line.slice(2));
    expect(await screenOf(command.slice('$ '.length), typed.join('\n'))).toMatch(
      withGaps(shown.join('\n'), '...'),
    );
  },
);

it.each(blocksIn('json'))('the block at $place is JSON', ({ body }) => {
  expect(() => JSON.parse(body)).not.toThrow();
});

it("the assignment's example has the right result", async () => {
  const { stdout } = await runInside(hanabi, ['docs/examples/first-game.in']);
  expect(stdout).toBe(read('docs/examples/first-game.out'));
});

it('every npm script and docs/ file in a suggested command exists', () => {
  const commands = blocksIn('sh')
    .map(({ body }) => body)
    .join('');
  expect(commands.match(/(?<=npm run )\S+/g)?.filter((name) => !scripts[name])).toEqual([]);
  expect(commands.match(/docs\/\S+/g)?.filter((file) => !exists(file))).toEqual([]);
});
