import { Letter } from '../../../../src/tools/marking/return/letter';
import { Mark } from '../../../../src/tools/marking/return/mark';
import { Rubric } from '../../../../src/tools/marking/return/rubric';

const RUBRIC = Rubric.ofAssignment();

/** `points` has a digit for each line of the rubric. */
function markOf(points: string, machineScore, typed = {}) {
  const entry = {
    student: { name: 'student', id: '' },
    points: new Map([...points].map((digit, line) => [RUBRIC.names[line], Number(digit)])),
    score: undefined,
    cells: new Map(),
    problems: [],
    ...typed,
  };
  return new Mark(entry, machineScore, RUBRIC);
}

it('the rubric has the lines and the weights on which stored marks rest', () => {
  expect(RUBRIC.lines.map(({ name, weight }) => `${name} ${weight}`)).toEqual([
    'Players and board 2',
    'Polymorphism 3',
    'Inheritance 2',
    'Encapsulation 2',
    'One job each 1',
    'Each rule once 1',
    'Knowledge 1',
    'Tests 1',
  ]);
});

describe('the final mark', () => {
  it.each([
    ['02000000', 0, 12, 'Polymorphism weighs 3'],
    ['00000002', 0, 4, 'Tests weigh 1'],
    ['12010210', 83, 67, '66.5 goes up'],
    ['21020110', 83, 67, 'other lines can give the same 13 of 26'],
    ['10000000', 73, 40, '40.35 goes down'],
    ['01000000', 71, 41, 'the design, 11.54, is not rounded first'],
  ])('for the points %s and the score %d is %d: %s', (points, score, final, _) => {
    expect(markOf(points, score).final).toBe(final);
  });

  it.each([91, 17, 0])("takes the lecturer's score of %d in place of the machine's", (score) => {
    expect(markOf('00000000', 43, { score }).results).toBe(score);
  });

  it('is missing while a line is blank', () => {
    expect(markOf('1201021', 83)).toMatchObject({
      final: undefined,
      lacks: 'the design has no mark for Tests',
    });
  });
});

it('the letter quotes the words for the points that were given', () => {
  const letter = String(new Letter(markOf('12010210', 83), ''));
  expect(letter).toContain('Design: 13 of 26.');
  expect(letter).toContain('Players and board (weight 2): 1 of 2. Two players make the moves, but');
  expect(letter).toContain('Polymorphism (weight 3): 2 of 2. Each kind of move is a class');
  expect(letter).toContain('Inheritance (weight 2): 0 of 2. There is none beyond');
});
