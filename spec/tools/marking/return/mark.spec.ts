import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();

/** The student's row of final.csv. */
async function markOf(digits, score, typed = {}) {
  const me = newLecturer();
  me.mark({ a: { score } });
  me.edit('design.csv', 'a', { ...points(digits), ...typed });
  await me.giveBack();
  return me.rows('final.csv')[0];
}

describe('the final mark', () => {
  it.each([
    ['02000000', 0, 12, 'Polymorphism weighs 3'],
    ['00000002', 0, 4, 'Tests weigh 1'],
    ['12010210', 83, 67, '66.5 goes up'],
    ['21020110', 83, 67, 'other lines can give the same 13 of 26'],
    ['10000000', 73, 40, '40.35 goes down'],
    ['01000000', 71, 41, 'the design, 11.54, is not rounded first'],
  ])('for the points %s and the score %d is %d: %s', async (digits, score, final, _) => {
    expect((await markOf(digits, score)).final).toBe(String(final));
  });

  it.each([91, 17, 0])(
    "takes the lecturer's score of %d in place of the machine's",
    async (score) => {
      expect((await markOf('00000000', 43, { score })).results).toBe(String(score));
    },
  );

  it('is missing while a line is blank', async () => {
    expect(await markOf('1201021', 83)).toMatchObject({
      final: '',
      note: 'the design has no mark for Tests',
    });
  });
});
