import { setExam, sit } from '../../../../src/tools/grading/mark/exam';
import { feedbackOf } from '../../../../src/tools/grading/mark/feedback';
import { markOf } from '../../../../src/tools/grading/mark/mark';
import { noteOf } from '../../../../src/tools/grading/mark/sheet';
import { CRASH, HANG, NAMED, printing, rewriting, solve, student } from '../../../support/programs';

const EXAM = setExam(1);
const markFor = async (program) => markOf('main.py', await sit(EXAM, program));
const scoreFor = async (program) => Object(await markFor(program)).score;
const unseenIn = (exam) =>
  exam.slice(2).flatMap(({ cases }) => cases.map(({ questions }) => questions[0].input));

describe('the score', () => {
  it('is 100 for a right solution, and 50 for a right one of level 1', async () => {
    expect(await scoreFor(student())).toBe(100);
    expect(await scoreFor(student('never counts risk'))).toBe(50);
  });

  it.each([
    'counts cards',
    'doubts a card with two or three colors',
    'misses the 25-card ending',
    'cuts decks at 50 cards',
  ])('is from 80 to 99 for a solution that %s', async (bug) => {
    expect(await scoreFor(student(bug))).toBeGreaterThanOrEqual(80);
    expect(await scoreFor(student(bug))).toBeLessThan(100);
  });

  it('loses only a few games for a rare crash', async () => {
    const rare = unseenIn(EXAM)[0];
    const program = async (input) => ({
      stdout: solve(input),
      stderr: '',
      ...(input.includes(rare) && CRASH),
    });
    expect(await scoreFor(program)).toBe(98);
  });

  it('is below 50 for a faulty solution of level 1', async () => {
    const program = rewriting(
      (output) => output.replace(/risk: \d+/g, 'risk: 0'),
      {},
      'cuts decks at 50 cards',
    );
    expect(await scoreFor(program)).toBeLessThan(50);
  });

  it('is at most 40 for a table of the named cases, with a good guess for the rest', async () => {
    const known = NAMED.flatMap(({ questions }) => [...questions].map(({ input }) => input));
    const guess = 'Turn: 1, cards: 0, with risk: 0\n'.repeat(5);
    const score = await scoreFor(async (input) => ({
      stdout: known.includes(input) ? solve(input) : guess,
      stderr: '',
    }));
    expect(score).toBeGreaterThanOrEqual(30);
    expect(score).toBeLessThanOrEqual(40);
  });

  it('comes from other games for another seed', () => {
    expect(unseenIn(setExam(2)).filter((input) => unseenIn(EXAM).includes(input))).toEqual([]);
  });
});

describe('the note', () => {
  it.each([
    [
      'debug lines',
      rewriting((output) => `debug\n${output}`, {}, 'never counts risk'),
      'slip of form (other lines): without it the score would be 50',
    ],
    [
      'a crash at the end',
      rewriting(String, CRASH),
      'slip of form (crash at the end): without it the score would be 100',
    ],
    [
      'a missing input file',
      printing('', { ...CRASH, stderr: 'FileNotFoundError' }),
      'slip of form (no output): crash; it may not read standard input',
    ],
    [
      'a hang',
      printing('', HANG),
      'slip of form (no output): timeout; it may not read standard input',
    ],
    [
      'a syntax error',
      printing('', { ...CRASH, stderr: 'line 3\nSyntaxError: bad' }),
      'main.py could not be started: SyntaxError: bad',
    ],
    [
      'a bug',
      student('counts cards'),
      'first failure: wrong answer on level 2: 12-cards-are-never-counted',
    ],
  ])('names %s', async (_, program, note) => {
    expect(noteOf(await markFor(program))).toBe(note);
  });
});

it('the feedback gives the score, and explains the first failure', async () => {
  const submission = { name: 'student 1', id: '', read: () => new Map() };
  expect(feedbackOf(submission, await markFor(student('never counts risk')))).toMatch(
    /score 50 of 100.*level 2 unseen {2}0 of 100 games.*the decisive turn.*It was risky/s,
  );
});
