import { generatedCase } from '../../../../src/tools/assignment/games/generated-cases';
import { smallestFailure } from '../../../../src/tools/assignment/games/smallest-failure';
import { judge, linesOf } from '../../../../src/tools/assignment/check/verdict';
import { NAMED, reportFor, student } from '../../../support/programs';

const generated = (games, seed = 1, isLevelOne = false) =>
  generatedCase({ games, seed, isLevelOne });
const [GAMES] = generated(200).examples;

async function shrunk(program, seconds = Infinity, example = GAMES) {
  return smallestFailure(program, await judge(program, example), seconds);
}

describe('a right solution that shares nothing with the reference', () => {
  it('passes every named case and 600 generated games', async () => {
    expect(await reportFor(student(), [...NAMED, generated(600)])).toMatchObject({
      passed: true,
      firstFailure: null,
    });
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
    const { verdict, input } = await shrunk(student(bug));
    expect(verdict).toBe('wrong answer');
    expect(linesOf(input).length).toBeLessThanOrEqual(mostLines);
  });
});

describe('a bug that no named case shows', () => {
  const subtle = student('doubts a card with two or three colors');

  it('is reported with a shrunk game, the same for the same seed', async () => {
    expect((await reportFor(subtle)).passed).toBe(true);
    const failure = await shrunk(subtle);
    expect(linesOf(failure.input).length).toBeLessThanOrEqual(15);
    expect(await shrunk(subtle, Infinity, [...generated(200).examples][0])).toEqual(failure);
  });

  it('is reported unshrunk, and says so, when time runs out', async () => {
    const { input, detail } = await shrunk(subtle, Number.MIN_VALUE);
    expect(input).toBe(GAMES.input);
    expect(detail).toContain('out of time');
  });
});

describe("level 1's generated games", () => {
  const [games] = generated(100, 1, true).examples;

  it('hold no risky play', () => {
    expect(new Set(games.output.match(/risk: \d+/g))).toEqual(new Set(['risk: 0']));
  });

  it('catch a solution that cuts decks at 50 cards', async () => {
    expect((await judge(student('cuts decks at 50 cards'), games)).verdict).toBe('wrong answer');
  });
});

describe('every input, named, generated or shrunk,', () => {
  const FAIR =
    /^(Start new game with deck( [RGBWY][1-5]){11,}|(Play|Drop) card [0-4]|Tell (color (Red|Green|Blue|White|Yellow)|rank [1-5]) for cards(?= )( 0)?( 1)?( 2)?( 3)?( 4)?)$/;

  it('is canonical, with hints ascending, distinct and never empty', async () => {
    const programs = ['doubts a card with two or three colors', 'misses the 25-card ending'].map(
      (bug) => jest.fn(student(bug)),
    );
    await reportFor(programs[0]);
    for (const program of programs) await shrunk(program);
    const inputs = programs.flatMap((program) => program.mock.calls.map(([input]) => input));
    expect(inputs.filter((input) => !/^Start .*\n$/s.test(input))).toEqual([]);
    expect(inputs.flatMap(linesOf).filter((line) => !FAIR.test(line))).toEqual([]);
  });
});
