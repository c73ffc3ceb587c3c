import { generatedCase } from '../../../../src/tools/assignment/games/generated-cases';
import { FLOOD } from '../../../../src/tools/assignment/check/verdict';
import {
  CRASH,
  HANG,
  NAMED,
  printing,
  reportFor,
  rewriting,
  solve,
  student,
} from '../../../support/programs';

const RESULT = /Turn: (\d+), cards: (\d+), with risk: (\d+)/g;
const same = (output) => output;
const as = (form) => (output) => output.replace(RESULT, form);

describe('a right solution would pass all 35 cases, but for', () => {
  it.each([
    ['a greeting', rewriting((output) => `Hanabi 1.0\n${output}`), ['other lines']],
    ['a prompt before each result', rewriting(as('> > $&')), ['other lines']],
    ['debug lines with numbers', rewriting(as('turn 3 hand 1 2\n$&')), ['other lines']],
    [
      'color codes',
      rewriting(as('Turn: \x1b[33m$1\x1b[0m, cards: $2, with risk: $3')),
      ['other lines'],
    ],
    ['capitals', rewriting(as('Turn: $1, Cards: $2, With risk: $3')), ['other form']],
    ['a full stop', rewriting(as('$&.')), ['other lines']],
    ['another word for Turn', rewriting(as('Move: $1, cards: $2, with risk: $3')), ['other form']],
    [
      'bare numbers among debug lines',
      rewriting(as('deck 7\n$1 $2 $3')),
      ['other lines', 'other form'],
    ],
    ['each result twice', rewriting(as('$&\n$&')), ['printed twice']],
    ['all results again', rewriting((output) => output + output), ['printed twice']],
    ['Russian words', rewriting(as('Ход $1, карт $2, риск $3')), ['other form']],
    ['another order', rewriting(as('cards=$2 risk=$3 turn=$1')), ['other form']],
    ['a line for each number', rewriting(as('Turn $1\nCards $2\nRisk $3')), ['other form']],
    ['a crash at the end', rewriting(same, CRASH), ['crash at the end']],
    [
      'a prompt and a crash',
      rewriting((output) => `${as('> $&')(output)}> `, CRASH),
      ['other lines', 'crash at the end'],
    ],
    ['a loop at the end', rewriting((output) => output || '\n', HANG), ['loop at the end']],
    [
      'a flood at the end',
      rewriting((output) => output + 'Unknown\n'.repeat(99), { trouble: FLOOD }),
      ['flood at the end'],
    ],
  ])('%s', async (_, program, slips) => {
    expect((await reportFor(program)).diagnosis).toMatchObject({ slips, wouldPass: 35, total: 35 });
  });
});

describe('a diagnosis', () => {
  it('counts only the cases that the slip alone fails', async () => {
    const program = rewriting(as('debug\n$&'), {}, 'counts cards');
    expect((await reportFor(program)).diagnosis?.wouldPass).toBe(34);
  });

  it('looks at all the generated games before it counts them', async () => {
    let runs = 0;
    const program = rewriting((output) => (++runs === 1 ? `debug\n${output}` : 'debug'));
    const cases = [generatedCase({ games: 501, seed: 1, isLevelOne: false })];
    expect((await reportFor(program, cases)).diagnosis?.wouldPass).toBe(0);
  });

  it.each([[{}], [CRASH], [HANG]])(
    'names a lack of any output, with no count (%j)',
    async (end) => {
      const { diagnosis } = await reportFor(printing('', end));
      expect(diagnosis).toMatchObject({ slips: ['no output'], wouldPass: null });
    },
  );

  it.each([
    ['a right solution', student()],
    ['a fault in the rules', student('ends one draw late')],
    ['a result printed again after the end', student('prints again after the end')],
    [
      'a half-done program that throws at the first Play or Drop',
      async (input) => ({
        stdout: solve(input.replace(/^(Play|Drop).*/ms, '')),
        stderr: '',
        ...(/Play|Drop/.test(input) && CRASH),
      }),
    ],
    ['nonsense', printing('Hello')],
    [
      'a crash on a few inputs',
      async (input) => ({ stdout: solve(input), stderr: '', ...(input.includes('Drop') && CRASH) }),
    ],
  ])('is not given for %s', async (_, program) => {
    expect((await reportFor(program)).diagnosis).toBeNull();
  });
});

describe('a program that hangs', () => {
  it('is not run again after three timeouts in a row with no output', async () => {
    const program = jest.fn(printing('', HANG));
    const { cases } = await reportFor(program);
    expect(program).toHaveBeenCalledTimes(3);
    expect(cases.slice(3)).toMatchObject(
      NAMED.slice(3).map(() => ({ verdict: 'timeout', detail: 'not run' })),
    );
  });

  it('is run on if it ends in between', async () => {
    let runs = 0;
    await reportFor(async () => ({ stdout: '', stderr: '', ...(++runs % 3 > 0 && HANG) }));
    expect(runs).toBe(35);
  });

  it('after printing gets the full time only once, and time to spare if it also ends', async () => {
    const limits: unknown[] = [];
    await reportFor(async (_, seconds) => {
      limits.push(seconds);
      return {
        stdout: '>',
        stderr: '',
        secondsToFirstOutput: 0.1,
        ...(limits.length !== 4 && HANG),
      };
    });
    expect(limits.slice(0, 6)).toEqual([undefined, 0.2, 0.2, 0.2, 0.6, 0.6]);
  });
});
