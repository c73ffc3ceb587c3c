import { decisiveExcerpt } from '../../../../src/tools/assignment/games/decisive-turn';
import { generatedCase } from '../../../../src/tools/assignment/games/generated-cases';
import { describeReport } from '../../../../src/tools/assignment/check/report';
import { judge } from '../../../../src/tools/assignment/check/verdict';
import { CRASH, printing, reportFor, rewriting, student } from '../../../support/programs';

const textFor = async (program, cases?) =>
  describeReport(await reportFor(program, cases), decisiveExcerpt);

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
    expect((await judge(printing(stdout), { input: '', output: 'a\nb\n' })).verdict).toBe(verdict);
  });
});

describe('the report', () => {
  it('begins with the diagnosis', async () => {
    expect(await textFor(rewriting((output) => `Hello\n${output}`))).toMatch(
      /^=== Change this first\n.*other text.*\n.*\nThen 35 of 35 cases would pass.\n\nlevel 1: 0 of 22/,
    );
  });

  it('shows the column of a difference, and codes only for what deceives the eye', async () => {
    const text = await textFor(printing('Turn: 1, \u0441ards:\t0 ошибка с картой'));
    expect(text).toContain(
      '"Turn: 1, <U+0441>ards:<U+0009>0 ошибка с картой"\n          ^ column 10',
    );
  });

  it('shows the end of stderr, with nothing that could steer the terminal', async () => {
    const stderr = `${'noise\n'.repeat(99)}caf\u00e9 \u001b[2J`;
    expect(await textFor(printing('', { ...CRASH, stderr }))).toMatch(
      /stderr\n(noise\n){7}caf\u00e9 <U\+001B>\[2J/,
    );
  });

  it('shows only the start of a flood', async () => {
    expect(await textFor(printing('spam\n'.repeat(1000)))).toContain(
      '"spam"\n(996 lines left out)',
    );
  });

  it.each([
    ['counts cards', /Play card 0 {3}<-- turn 4: one of these turns decides.*been R1/s],
    ['calls a failed play risky', /<-- turn \d+: .*does not fit the table/s],
    ['misses the 25-card ending', /lines left out.*<-- turn 77: the decisive turn/s],
  ])('marks and explains the decisive turn for a solution that %s', async (bug, marked) => {
    expect(await textFor(student(bug))).toMatch(marked);
  });

  it('fits two screens even for 500 games', async () => {
    const cases = [generatedCase({ games: 500, seed: 1, isLevelOne: false })];
    const text = await textFor(student('needs the exact card'), cases);
    expect(text).toMatch(/--- Input: game \d+ of 500/);
    expect(text.split('\n').length).toBeLessThanOrEqual(70);
  });
});
