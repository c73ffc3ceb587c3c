import { rmSync } from 'node:fs';
import { hanabi } from '../support/cli';
import { read, scratchFiles } from '../support/files';

const scratch = scratchFiles();
let folders = 0;
const file = (name, content?) => scratch(`${folders}/${name}`, content);
beforeEach(() => folders++);

const giveBack = () => hanabi(['return', file('class/marks')]);
const type = (cells) =>
  file(
    'class/marks/design.csv',
    read(file('class/marks/design.csv')).replace(/^Student 1,7,.*/m, `Student 1,7,${cells}`),
  );

/** The work is no program, so it is quick to mark, and every version of it has the same score. */
async function handIn(text, ...options) {
  file('class/Student 1_7_assignsubmission_file/notes.rb', text);
  expect(
    (await hanabi(['mark', file('class'), '--out', file('class/marks'), ...options])).stdout,
  ).toMatch(/hanabi desk .*\n0 marked, 1 not.*\n$/);
}

describe('points that were typed for one work', () => {
  beforeEach(async () => {
    await handIn('first');
    type('1,2,0,1,0,2,1,0,83');
  });

  it('hold for the same work again, with or without --update', async () => {
    await handIn('first', '--update');
    await handIn('first');
    expect((await giveBack()).status).toBe(0);
    expect(read(file('class/marks/work/Student 1 7/notes.rb'))).toBe('first');
  });

  it.each([[['--update']], [[]]])(
    'give no grade and no letter for other work, marked with %j',
    async (options) => {
      await giveBack();
      await handIn('second', ...options);
      await handIn('second', ...options);
      expect(await giveBack()).toMatchObject({
        stdout: expect.stringMatching(/^Student 1 has no grade: .*earlier work.*new-work.csv/),
        status: 1,
      });
      expect(() => read(file('class/marks/letters/Student 1 7.txt'))).toThrow('ENOENT');
    },
  );

  it.each([
    ['they are changed', () => type('2,2,0,1,0,2,1,0,83')],
    [
      "the student's row in new-work.csv is deleted",
      () => file('class/marks/new-work.csv', read(file('class/marks/new-work.csv')).split('\n')[0]),
    ],
    ['the first work comes back', () => handIn('first', '--update')],
  ])('give a grade again once %s', async (_, act) => {
    await handIn('second', '--update');
    await act();
    expect((await giveBack()).status).toBe(0);
  });

  it('wait again if they were changed for the second work, and the first comes back', async () => {
    await handIn('second', '--update');
    type('2,2,0,1,0,2,1,0,83');
    await handIn('first', '--update');
    expect((await giveBack()).status).toBe(1);
  });
});

it("a folder called work that is the lecturer's own is left alone", async () => {
  await handIn('first');
  rmSync(file('class/marks/work/.hanabi'));
  await handIn('second');
  expect(read(file('class/marks/work/Student 1 7/notes.rb'))).toBe('first');
});

it('a folder of marks from release 1.2 gives its marks, until a student is marked again', async () => {
  for (const [name, text] of Object.entries(JSON.parse(read('spec/support/marks-folder-2.json'))))
    file(`class/marks/${name}`, text);
  expect((await giveBack()).status).toBe(0);
  expect(read(file('class/marks/final.csv'))).toContain('Student 1,7,100,50,75,');
  expect(read(file('class/marks/letters/Student 1 7.txt'))).toMatch(
    /Typed before.*Every result was right/s,
  );

  const typed = read(file('class/marks/design.csv'));
  await handIn('first', '--update');
  expect(read(file('class/marks/design.csv'))).toBe(typed);
  expect((await giveBack()).stdout).toContain('earlier work');
});
