import { createHash } from 'node:crypto';
import { changeNamed, VARIANTS } from '../../../../src/tools/assignment/changes/catalogue';
import { taskFiles } from '../../../../src/tools/assignment/kit/task';
import { expectRefusal, hanabi } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';

const file = scratchFiles();
const START = 'Start new game with deck R1 G1 B3 W4 Y5 R2 G4 B1 W5 Y3 W2 W2 W2 W2 W2 W2 W2';
const END = 'Tell rank 5 for cards 0 1 2 3 4';
const NAMES = [...VARIANTS].flatMap(([kind, variants]) =>
  variants.map((_, seed) => `${kind}-${seed}`),
);

const replayed = async (name, lines, ...options) =>
  (await hanabi(['--change', name, ...options], [START, ...lines].join('\n'))).stdout;

// A change may be marked weeks after it was set. These specs must never be edited to fit the code.
describe('one name always gives one change', () => {
  it.each([
    [
      'hint-4711',
      ['Tell tier gold for cards 2 4', 'Tell tier silver for cards 3 4', END],
      '3, cards: 0, with risk: 0',
    ],
    ['hint-4711', ['Tell tier gold for cards 2'], '1, cards: 0, with risk: 0'],
    [
      'hint-3',
      [
        'Play card 1',
        'Tell team home for cards 0 3',
        'Drop card 4',
        'Tell rank 1 for cards 0',
        'Play card 0',
        END,
      ],
      '6, cards: 2, with risk: 1',
    ],
    ['move-0', ['Try card 0', 'Try card 2', END], '3, cards: 1, with risk: 1'],
    ['move-2035', ['Try card 1', 'Try card 2', END], '3, cards: 2, with risk: 2'],
    ['ending-17', Array(9).fill('Drop card 0'), '5, cards: 0, with risk: 0'],
    [
      'ending-1',
      ['Drop card 4', 'Drop card 4', 'Play card 0', ...Array(5).fill('Drop card 4')],
      '6, cards: 1, with risk: 1',
    ],
    ['practice', ['Tell parity odd for cards 2 3 4', END], '2, cards: 0, with risk: 0'],
  ])('%s: %j', async (name, lines, result) => {
    expect(await replayed(name, lines)).toBe(`Turn: ${result}\n`);
  });

  it('for every seed', () => {
    const rules = NAMES.map((name) => {
      const { noun, members, verb, limit } = changeNamed(name).rules.words('en');
      return [name, noun, members, verb, limit, Object(changeNamed(name).rules).count?.way];
    });
    expect(NAMES).toHaveLength(64);
    expect(createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 12)).toBe(
      '733fd17f11ea',
    );
  });
});

it.each([...NAMES, 'practice'])(
  '%s has eight cases with a result each, and no gap in its texts',
  (name) => {
    const assignment = changeNamed(name);
    expect(assignment.ownCases().map(({ output }) => output.split('\n').length - 1)).toEqual(
      Array(8).fill(1),
    );
    expect(taskFiles(assignment).join()).not.toMatch(/undefined|[{}]/);
  },
);

it.each(NAMES.filter((name) => name.startsWith('hint')))(
  'the cases of %s show what their names say',
  (name) => {
    const results = changeNamed(name)
      .ownCases()
      .map(({ output }) => output.match(/\d+/g)?.map(Number) ?? []);
    expect(results.slice(0, 5).map(([turn]) => turn)).toEqual([2, 2, 1, 1, 1]);
    expect(results.slice(5).map(([, cards, risky]) => cards - risky)).toEqual([1, 1, 0]);
  },
);

it('explains a new ending, and shows the calls of a new hint and a new move', async () => {
  expect(await replayed('ending-1', Array(3).fill('Drop card 0'), '--explain')).toContain(
    'The game is over: the new rule ends it.',
  );
  expect(await replayed('hint-3', ['Tell team home for cards 0 4'], '--calls')).toMatch(
    /TellGroup.execute.*inherited from Tell/,
  );
  expect(await replayed('move-0', ['Try card 0'], '--calls')).toMatch(
    /TryCard.execute.*implements abstract Command.execute/,
  );
});

it('a damaged new line is bad input like any other', async () => {
  expect(await hanabi(['--change', 'move-0'], `${START}\nTry card 7`)).toMatchObject({
    stderr: expect.stringMatching(/^stdin:2: expected a position/),
    status: 1,
  });
});

describe('hanabi change', () => {
  it('picks a seed for a kind, and prints the name', async () => {
    const [name] = (await hanabi(['change', 'move', '--out', file('picked')])).stdout.split('\n');
    expect(name).toMatch(/^move-\d+$/);
    expect(read(file('picked/task.ru.md'))).toContain(name);
    expect(read(file('picked/checker/kit.js'))).not.toMatch(/src\/solution|assignment\/changes/);
  });

  it('never overwrites a file', async () => {
    file('mine/task.md', 'mine');
    await expectRefusal(['change', 'hint-1', '--out', file('mine')], 'nothing was written');
    expect(read(file('mine/task.md'))).toBe('mine');
  });

  it.each([
    [['change', 'hnit-1', '--out', 'x']],
    [['--change', 'hint']],
    [['check', '--change', 'hint-x', 'node']],
  ])('refuses %j', (args) => expectRefusal(args, 'such as hint-4711'));

  it('keeps the marks of one change in a folder of their own', async () => {
    file('marks/change.txt', 'hint-1\n');
    file('plain/marks.csv', '');
    const mark = (out, ...more) => [
      'mark',
      'docs/examples/submissions',
      '--out',
      file(out),
      '--update',
      ...more,
    ];
    await expectRefusal(mark('marks', '--change', 'hint-2'), 'holds the marks for --change hint-1');
    await expectRefusal(mark('marks'), 'holds the marks for --change hint-1');
    await expectRefusal(
      mark('plain', '--change', 'hint-1'),
      'holds the marks for the plain assignment',
    );
  });
});
