import { lecturers } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const schemeWith = (weights) =>
  JSON.stringify({
    results: 30,
    rubric: Object.keys(weights).map((name) => ({
      name,
      weight: weights[name],
      descriptors: ['No.', 'Half.', 'Yes.'],
    })),
  });

beforeEach(async () => {
  me = newLecturer();
  const scheme = me.file('own.json', schemeWith({ Style: 1.5, Tests: 1 }));
  me.mark({ a: { score: 100 }, b: { score: 0 } }, { scheme });
  me.type('a', { Style: '2', Tests: '0' });
  me.edit('design.csv', 'b', { Style: '1', Tests: '2' });
  await me.giveBack();
});

it("the marks and the letters follow a course's own scheme, also after an update", async () => {
  me.mark({ a: { score: 100 } });
  expect((await me.giveBack()).grades).toEqual({ a: '72', b: '49' });
  expect(me.read('letters/b.txt')).toMatch(
    /30% of your mark.*70%.*Design: 3.5 of 5.\n {2}Style \(weight 1.5\): 1 of 2. Half./s,
  );
});

it('a new weight changes every mark, and the changes are listed', async () => {
  me.file('scheme.json', schemeWith({ Style: 1, Tests: 1 }));
  expect((await me.giveBack()).stdout).toMatch(/^a: 72 → 65\nb: 49 → 53\n/);
});

it('a new line gets a column, and leaves each student waiting for its points', async () => {
  me.file('scheme.json', schemeWith({ Style: 1.5, Tests: 1, Names: 2.5 }));
  expect((await me.giveBack()).stdout).toContain(
    'a has no grade: the design has no mark for Names',
  );
  expect(me.read('design.csv')).toMatch(/^.*,Names\r\n/);
  me.edit('design.csv', 'a', { Names: '2' });
  expect((await me.giveBack()).grades).toEqual({ a: '86', b: '' });
});

it('the points of a line that is taken out are kept, and not counted', async () => {
  me.file('scheme.json', schemeWith({ Style: 1.5 }));
  expect((await me.giveBack()).grades).toEqual({ a: '100', b: '35' });
  me.file('scheme.json', me.read('own.json'));
  expect((await me.giveBack()).grades).toEqual({ a: '72', b: '49' });
});
