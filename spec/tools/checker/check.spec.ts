import { check, type CheckedCase, judgeGenerated } from '../../../src/tools/checker/check';
import { describeReport, reportOn } from '../../../src/tools/checker/report';
import { judge, linesOf } from '../../../src/tools/checker/verdict';

const { solve } = jest.requireActual('./student.js');
const student = (bug?) => async (input) => ({ stdout: solve(input, bug), stderr: '' });
const printing = (stdout) => async () => ({ stdout, stderr: '' });

async function reportFor(program, games = 0, seed = 1) {
  const cases: CheckedCase[] = [];
  for await (const checked of check(program, games, seed)) cases.push(checked);
  return reportOn(cases);
}

describe('a right solution that shares nothing with the reference', () => {
  it('passes every named case and 600 generated games', async () => {
    expect(await reportFor(student(), 600)).toMatchObject({ passed: true, firstFailure: null });
  });
});

describe.each([
  ['ignores what a hint leaves out', 'hints-that-omit-a-card-reveal', 15],
  ['counts a repeated hint twice', 'repeated-rank-hint', 15],
  ['needs the exact card', 'fits-in-every-color', 15],
  ['counts cards', 'never-counted', 15],
  ['calls a failed play risky', 'does-not-fit', 15],
  ['ends one draw late', 'drawing-the-last-card', 15],
  ['misses the 25-card ending', '25th-card', 78],
  ['accepts an incomplete hint', 'hint-that-omits-a-card', 15],
  ['prints again after the end', 'after-the-end', 15],
  ['prints an unfinished game', 'cut-short', 15],
  ['carries the table into the next game', 'afresh', 15],
  ['carries risk into the next game', 'afresh', 15],
])('a solution that %s', (bug, rule, mostLines) => {
  it('first fails a short case named after that rule, and loses at most two', async () => {
    const { cases, firstFailure } = await reportFor(student(bug));
    expect(firstFailure?.name).toContain(rule);
    expect(linesOf(firstFailure?.input ?? '').length).toBeLessThanOrEqual(mostLines);
    expect(cases.filter(({ verdict }) => verdict !== 'passed').length).toBeLessThanOrEqual(2);
  });

  it('is also caught by generated games alone, shrunk as short', async () => {
    const { verdict, input } = await judgeGenerated(student(bug), 200, 1, Infinity);
    expect(verdict).toBe('wrong answer');
    expect(linesOf(input).length).toBeLessThanOrEqual(mostLines);
  });
});

describe('a bug that no named case shows', () => {
  const subtle = student('doubts a card with two or three colors');

  it('is reported with a shrunk game, the same for the same seed', async () => {
    const report = await reportFor(subtle, 200, 2);
    expect(report.firstFailure?.level).toBe('generated');
    expect(linesOf(report.firstFailure?.input ?? '').length).toBeLessThanOrEqual(15);
    expect(await reportFor(subtle, 200, 2)).toEqual(report);
  });

  it('is reported unshrunk, and says so, when time runs out', async () => {
    const { input, detail } = await judgeGenerated(subtle, 200, 2, Number.MIN_VALUE);
    expect([input.match(/Start/g)?.length, detail]).toEqual([
      200,
      expect.stringContaining('out of time'),
    ]);
  });
});

describe('every input, named, generated or shrunk,', () => {
  const FAIR =
    /^(Start new game with deck( [RGBWY][1-5]){11,}|(Play|Drop) card [0-4]|Tell (color (Red|Green|Blue|White|Yellow)|rank [1-5]) for cards(?= )( 0)?( 1)?( 2)?( 3)?( 4)?)$/;

  it('is canonical, with hints ascending, distinct and never empty', async () => {
    const program = jest.fn(student('doubts a card with two or three colors'));
    await reportFor(program, 200);
    await judgeGenerated(
      async (input) => ({
        ...(await program(input)),
        stdout: solve(input, 'misses the 25-card ending'),
      }),
      100,
      1,
      Infinity,
    );
    const inputs = program.mock.calls.map(([input]) => input);
    expect(inputs.filter((input) => !/^Start .*\n$/s.test(input))).toEqual([]);
    expect(inputs.flatMap(linesOf).filter((line) => !FAIR.test(line))).toEqual([]);
  });
});

describe('an output of "a" and "b"', () => {
  it.each([
    ['a\r\nb\r\n', 'passed'],
    ['a \t\nb\n\n', 'passed'],
    ['a\nb', 'passed'],
    [' a\nb\n', 'wrong answer'],
    ['a\n\nb\n', 'wrong answer'],
    ['a\n', 'wrong answer'],
    ['a\nb\nb\n', 'wrong answer'],
  ])('printed as %j is: %s', async (stdout, verdict) => {
    expect((await judge(printing(stdout), '', 'a\nb\n')).verdict).toBe(verdict);
  });
});

describe('the report', () => {
  it('makes invisible differences visible, and shows stderr', async () => {
    const program = async () => ({ stdout: '\ufeffTurn:\t1', stderr: 'caf\u00e9 \u001b[2J' });
    const text = describeReport(await reportFor(program));
    expect(text).toContain('--- Actual output\n"<U+FEFF>Turn:<U+0009>1"');
    expect(text).toContain('--- Its stderr\ncaf\u00e9 <U+001B>[2J');
  });

  it('shows only the start of a flood', async () => {
    const text = describeReport(await reportFor(printing('spam\n'.repeat(1000))));
    expect(text).toContain('"spam"\n(and 979 more lines)');
  });
});
