import { changeNamed, VARIANTS } from '../../../../src/tools/assignment/changes/catalogue';
import { exampleOf } from '../../../../src/tools/assignment/games/assignment';
import { setExam } from '../../../../src/tools/marking/mark/exam';
import { feedbackOf } from '../../../../src/tools/marking/mark/feedback';
import { scorecardOf } from '../../../../src/tools/marking/mark/scorecard';
import { Random } from '../../../../src/tools/players/random';
import { replay } from '../../../../src/tools/replay/replay-text';
import { PLAIN_RULES } from '../../../../src/tools/replay/ruleset';
import { scriptsIn } from '../../../../src/tools/replay/scripts';
import { hanabi } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';
import { MAIN, node } from '../../../support/processes';
import { solve } from '../../../support/programs';

const file = scratchFiles();
const NEW_LINE = /^(Try|Tell (team|tier)).*\n/gm;
const plainOutput = (input) =>
  replay(input)
    .results.map((result) => `${result}\n`)
    .join('');
const outputBy = (name, input) =>
  exampleOf(scriptsIn(input, changeNamed(name).rules), changeNamed(name).rules).output;

const SEEDS = [...VARIANTS].flatMap(([kind, variants]) =>
  variants.map((_, seed) => [kind, 4700 + seed] as const),
);

it.each(SEEDS)(
  '%s-%d fails the unchanged solution and its neighbours, in a case and in each game',
  (kind, seed) => {
    const assignment = changeNamed(`${kind}-${seed}`);
    expect(assignment.ownCases().some(({ input, output }) => plainOutput(input) !== output)).toBe(
      true,
    );
    const random = new Random(seed);
    for (const isLevelOne of [true, false, true, false]) {
      const { input, output } = exampleOf(
        [assignment.generate(random, isLevelOne)],
        assignment.rules,
      );
      expect(output).toMatch(isLevelOne ? /risk: 0\n$/ : /risk: [1-9]/);
      const neighbours = [1, 2, 7].map((step) => outputBy(`${kind}-${seed + step}`, input));
      expect([
        plainOutput(input),
        plainOutput(input.replace(NEW_LINE, '')),
        ...neighbours,
      ]).not.toContain(output);
    }
  },
);

describe.each(['hint-4711', 'move-8', 'ending-4711'])('the score for %s', (name) => {
  let exam;
  beforeAll(() => (exam = setExam(1, changeNamed(name))) && undefined);
  const cardFor = (answer) =>
    scorecardOf('main', async (input) => ({ stdout: answer(input), stderr: '' }), exam);
  const scoreFor = async (answer) => Object(await cardFor(answer)).score;

  it('is 100 for a right answer, and about half with no risk', async () => {
    expect(await scoreFor((input) => outputBy(name, input))).toBe(100);
    expect(
      await scoreFor((input) => outputBy(name, input).replace(/risk: \d+/g, 'risk: 0')),
    ).toBeGreaterThanOrEqual(50);
  });

  it('is at most 10 for a program that skips the new line, or takes it for an old one', async () => {
    expect(await scoreFor((input) => solve(input.replace(NEW_LINE, '')))).toBeLessThanOrEqual(10);
    expect(await scoreFor((input) => solve(input.replaceAll('Try', 'Play')))).toBeLessThanOrEqual(
      10,
    );
  });

  it('has all of level 1, whatever the risk', async () => {
    const withRisk = (risk) =>
      scoreFor((input) => outputBy(name, input).replace(/risk: \d+/g, `risk: ${risk}`));
    expect(await withRisk(77)).toBe(50);
  });

  it('is at most 10 for an unchanged program that prints unfinished games too', async () => {
    const everyGame = (input) =>
      scriptsIn(input.replace(NEW_LINE, ''), PLAIN_RULES)
        .map((script) => `${PLAIN_RULES.play(script).result}\n`)
        .join('');
    expect(await scoreFor(everyGame)).toBeLessThanOrEqual(10);
  });

  it('is below 100 if an old rule is broken, and the feedback explains by the new rules', async () => {
    const card = await cardFor((input) => outputBy(name, input).replace(/cards: 2,/g, 'cards: 1,'));
    expect(Object(card).score).toBeLessThan(100);
    expect(feedbackOf({ name: 'a', id: '' }, card).text).toContain('The reference explains');
  });
});

it("a change's check.js and hanabi check pass a right answer, and fail the plain solution", async () => {
  await hanabi(['change', 'move-8', '--out', file('row')]);
  const right = [process.execPath, MAIN, '--change', 'move-8'];
  expect(node([file('row/check.js'), ...right])).toMatchObject({
    stdout: expect.stringContaining('change: 8 of 8 passed'),
    status: 0,
  });
  expect(node([file('row/check.js'), process.execPath, 'dist/solution/main.js']).status).toBe(1);
  expect(read(file('row/failing-game.in'))).toContain('Try card');

  const check = (...command) =>
    hanabi([
      'check',
      '--change',
      'move-8',
      '--games',
      '6',
      '--case',
      'generated',
      '--json',
      ...command,
    ]);
  expect((await check(...right)).status).toBe(0);
  const { firstFailure } = JSON.parse((await check(...right.with(-1, 'move-9'))).stdout);
  expect(firstFailure.explanation).toContain('Try card');
  expect(firstFailure.input.match(/Start/g)).toHaveLength(1);
});
