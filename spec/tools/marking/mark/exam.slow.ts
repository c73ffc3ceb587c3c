import { setExam } from '../../../../src/tools/marking/mark/exam';
import { feedbackOf, noteOf } from '../../../../src/tools/marking/mark/feedback';
import { scorecardOf } from '../../../../src/tools/marking/mark/scorecard';
import { read } from '../../../support/files';
import { CRASH, HANG, NAMED, printing, rewriting, solve, student } from '../../../support/programs';

const EXAM = setExam(1);
const markFor = (program) => scorecardOf('main.py', program, EXAM);
const scoreFor = async (program) => Object(await markFor(program)).score;
const unseenIn = (exam) =>
  exam.parts.slice(2).flatMap(({ examples }) => examples.map(({ input }) => input));
const feedbackFor = async (program) =>
  feedbackOf({ name: 'student 1', id: '' }, await markFor(program)).text;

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

  it('takes five runs for a right solution', async () => {
    const program = jest.fn(student());
    await markFor(program);
    expect(program).toHaveBeenCalledTimes(5);
  });

  it('loses only its own case if the end of the input is handled wrongly', async () => {
    const last = read(
      'docs/cases/level-1/22-a-game-cut-short-by-the-end-of-input-prints-nothing.in',
    );
    const program = async (input) => ({
      stdout: solve(input) + (input === last ? 'over\n' : ''),
      stderr: '',
    });
    expect(Object(await markFor(program)).results[0].passed).toBe(21);
  });

  it('loses only one game for a rare crash', async () => {
    const rare = unseenIn(EXAM)[0];
    const program = async (input) => ({
      stdout: solve(input),
      stderr: '',
      ...(input.includes(rare) && CRASH),
    });
    expect(await scoreFor(program)).toBe(99);
  });

  it('counts each game alone after a run with a line too many', async () => {
    const program = student('prints again after the end');
    const { results } = Object(await markFor(program));
    const right = unseenIn(EXAM).filter(
      (game) => solve(game, 'prints again after the end') === solve(game),
    );
    expect(results[2].passed + results[3].passed).toBe(right.length);
    expect(right.length).toBeLessThan(200);
  });

  it('counts each game alone if a line too many and a line too few cancel out', async () => {
    const games = unseenIn(EXAM);
    const answer = (game) =>
      game === games[0] ? '' : solve(game).repeat(game === games[99] ? 2 : 1);
    const program = async (input) => ({
      stdout: input
        .split(/^(?=Start)/m)
        .map(answer)
        .join(''),
      stderr: '',
    });
    expect(Object(await markFor(program)).results[2].passed).toBe(98);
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
    const known = NAMED.flatMap(({ examples }) => [...examples].map(({ input }) => input));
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
      'slip of form (other lines): without it the score would be 50; its count of risk is wrong in games worth 50 points',
    ],
    [
      'every slip',
      rewriting((output) => `deck 7 0 0\n${output.toUpperCase().replace(/.*\n/g, '$&$&')}`),
      'slip of form (other lines, other form, printed twice): without it the score would be 100',
    ],
    [
      'a crash at the end',
      rewriting(String, CRASH),
      'slip of form (crash at the end): without it the score would be 100',
    ],
    [
      'a missing input file',
      printing('', { ...CRASH, stderr: 'FileNotFoundError' }),
      'main.py could not be started: it tries to open a file of its own, but the games come on standard input; FileNotFoundError',
    ],
    [
      'a missing input file, after a greeting',
      printing('Hanabi 1.0', { ...CRASH, stderr: 'FileNotFoundError' }),
      'slip of form (opens a file): crash; it may not read standard input; it tries to open a file of its own, but the games come on standard input',
    ],
    [
      'a /dev/stdin that is not there',
      printing('', { ...CRASH, stderr: "ENOENT: open 'C:\\dev\\stdin'" }),
      'main.py could not be started: it reads /dev/stdin, which Windows does not have; mark it on Linux or macOS',
    ],
    [
      'a time limit that was lengthened',
      rewriting(String, { usedOvertime: true }),
      'it ran past its time limit, which was lengthened because the computer was busy',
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
      expect.stringMatching(
        /^its count of risk is wrong in games worth \d points?, such as level 2: 12-cards-are-never-counted$/,
      ),
    ],
  ])('names %s', async (_, program, note) => {
    expect(noteOf(await markFor(program))).toEqual(note);
  });

  it('leads with the fault that costs most, though another comes first', async () => {
    const program = async (input) => ({
      stdout: solve(input, 'never counts risk'),
      stderr: '',
      ...(solve(input, 'prints again after the end') !== solve(input) && CRASH),
    });
    expect(noteOf(await markFor(program))).toMatch(
      /^its count of risk is wrong in games worth 50 points, such as level 2: 01-.*; it crashes in games worth 19 points$/,
    );
    expect(await feedbackFor(program)).toMatch(
      /costs you most\n- its count of risk.*One failure is level 2: 01/s,
    );
  });
});

describe('the feedback', () => {
  it('gives the score, and explains the first failure', async () => {
    expect(await feedbackFor(student('never counts risk'))).toMatch(
      /score 50 of 100.*level 2 unseen {2}0 of 100 games.*the decisive turn.*It was risky/s,
    );
  });

  it.each(['doubts a card with two or three colors', 'never counts risk'])(
    'holds a short game that fails, if the solution %s',
    async (bug) => {
      const game = (await feedbackFor(student(bug))).match(/--- Input\n(.*?)\n\n/s)?.[1] ?? '';
      expect(game.split('\n').length).toBeLessThanOrEqual(24);
      expect(solve(game, bug)).not.toBe(solve(game));
    },
  );

  it('promises the score that the mended program gets', async () => {
    const bug = 'prints again after the end';
    const noisy = rewriting((output) => `debug\n${output}`, {}, bug);
    expect(await feedbackFor(noisy)).toContain(`would be ${await scoreFor(student(bug))}.`);
  });

  it('keeps the exception that Mono names above its calls', async () => {
    const stderr = `Unhandled Exception:\nSystem.FormatException: bad\n${'  at Game.Read ()\n'.repeat(30)}`;
    expect(await feedbackFor(printing('Hello', { ...CRASH, stderr }))).toContain(
      'System.FormatException: bad',
    );
  });
});
