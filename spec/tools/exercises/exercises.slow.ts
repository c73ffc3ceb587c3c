import { basename } from 'node:path';
import { run } from '../../../src/cli/commands/exercise';
import { LOOP_LIMIT } from '../../../src/tools/classes/recorder/loop-guard';
import { readCourse } from '../../../src/tools/exercises/course';
import {
  describeAssessment,
  describeProgress,
} from '../../../src/tools/exercises/describe-exercise';
import { assess as examine } from '../../../src/tools/exercises/examiner';
import { NodeWorkbench } from '../../../src/tools/exercises/node-workbench';
import { runInside } from '../../support/cli';
import { filesIn, read } from '../../support/files';
import { useNodesStackTraces } from '../../support/processes';
import { edited, WRONG } from './attempts';

useNodesStackTraces();

const COURSE = readCourse().sort((a, b) => Number(a.number) - Number(b.number));
const RIGHT = 'spec/tools/exercises/right-answers';

const assess = (exercise, source) =>
  examine({ exercise, source }, new NodeWorkbench(exercise.starter));

/** The same code with other names, other spacing and other line ends, lower down in its file. */
function disguised(source) {
  const renamed = source.replace(
    /\b(cmd|outcome|result|inner|amount|fault|rule|kind|view)\b/g,
    '$1Renamed',
  );
  return `// super.move(cmd) instanceof\n${renamed.replace(/\b(this|super)\./g, '$1 . ')}`.replaceAll(
    '\n',
    '\r\n\r\n',
  );
}

describe.each(COURSE)('exercise $number', (exercise) => {
  const answer = read(exercise.answer);

  it('is solved by its answer', async () => {
    expect((await assess(exercise, answer)).mistake).toBeUndefined();
  });

  const others = filesIn(RIGHT, '.txt').filter((path) =>
    basename(path).startsWith(`${exercise.number}-`),
  );
  it.each(others)('is solved by %s', async (path) => {
    expect((await assess(exercise, read(path))).mistake).toBeUndefined();
  });

  const attempts = WRONG.filter(([number]) => number === exercise.number);
  it.each(attempts.map(([, name, hint, ...edits]) => ({ name, hint, edits })))(
    'has its own hint and line for $name',
    async ({ hint, edits }) => {
      const attempt = edited(answer, edits);
      for (const source of [attempt, disguised(attempt)]) {
        const line = source.split('\n').findIndex((text) => text.includes('/*!*/')) + 1;
        expect((await assess(exercise, source)).mistake).toMatchObject({
          hint: expect.stringMatching(hint),
          line,
        });
      }
    },
  );
});

describe('the runner', () => {
  it('shows the line and the hint', async () => {
    const source = "import { Player } from 'hanabi-oop';\nnew Player();";
    const request = { exercise: COURSE[0], source };
    expect(describeAssessment(request, await assess(COURSE[0], source))).toMatch(
      /FAIL {2}it compiles\n\n.*0-own-constructor.ts:2\n {2}2 \| new Player\(\);\nError TS2511.*\n\nHint: An abstract class/,
    );
  });

  it('shows the score of a solved exercise 4 beside the built-in strategies', async () => {
    const exercise = COURSE[4];
    const request = { exercise, source: read(exercise.answer) };
    expect(describeAssessment(request, await assess(exercise, request.source))).toMatch(
      /CautiousPlayer +18\.\d\d\n {2}ThoroughPlayer +24\.\d\d\n {2}MyPlayer +\d\d\.\d\d\n\nSolved/,
    );
  });

  it("gives only the compiler's message where no hint is sure", async () => {
    const request = { exercise: COURSE[0], source: '[1].size;' };
    expect(describeAssessment(request, await assess(COURSE[0], request.source))).toMatch(
      /Error TS2339.*\n\nRead the message of the compiler.\n/,
    );
  });

  it('names the second demand of the last task once the first is met', async () => {
    const source = read(COURSE[12].answer).replace('export function ticket', 'function ticket');
    expect((await assess(COURSE[12], source)).mistake?.hint).toContain('Read "The second demand"');
  });

  it.each([
    [
      `${RIGHT}/12-a.txt`,
      [expect.stringMatching(/^Line 13 asks for the kind \(asks-kind\): `fee`/)],
    ],
    [`${RIGHT}/12-b.txt`, ['Lines 5, 12, 19 each ask whether the visitor is a bike.']],
    [COURSE[12].answer, []],
  ])('passes %s as the last task, and says where it asks for the kind', async (path, said) => {
    const { mistake, notes } = await assess(COURSE[12], read(path));
    expect([mistake, notes.slice(0, 1)]).toEqual([undefined, said]);
  });

  it('lists what is done and what is next', () => {
    const rows = describeProgress(COURSE, COURSE.slice(1)).split('\n');
    expect(rows.slice(0, 3).map((row) => row.slice(0, 10))).toEqual([
      '  done  0.',
      '  NEXT  1.',
      '        2.',
    ]);
  });

  it('refuses a number that no exercise has', async () => {
    expect(await runInside(run, ['13'])).toMatchObject({
      stderr: expect.stringContaining('from 0 to 12'),
      status: 2,
    });
  });

  it('stops an endless loop, and names its line and its method', async () => {
    jest.replaceProperty(LOOP_LIMIT, 'seconds', 0.05);
    const source = read(COURSE[0].answer).replace(
      'return this',
      'while (this.limit > 0);\nreturn this',
    );
    expect((await assess(COURSE[0], source)).mistake).toMatchObject({
      line: 14,
      symptom: expect.stringContaining('in Stubborn.move'),
    });
  });
});
