import { filesIn, read, ROOT, scratchFiles } from '../support/files';
import { MAIN, node } from '../support/processes';
import { linksIn } from './markdown';

const file = scratchFiles();
const LESSONS = filesIn('docs/lessons', '.md');

const QUESTIONS = LESSONS.flatMap((page) =>
  [...read(page).matchAll(/<div class="question" id="(.*?)".*?<\/div>/gs)].map(
    ({ 0: text, 1: id, index }) => {
      const [choices, reasons] = text
        .split('<details>')
        .map((part) => part.match(/(?<=^\d\. ).*/gm) ?? []);
      const example = linksIn(page, read(page).slice(0, index)).findLast(({ file }) =>
        /lessons.examples/.test(file),
      )?.file;
      const right = reasons.findIndex((reason) => reason.startsWith('Yes. '));
      return {
        id,
        choices,
        reasons,
        right,
        example,
        trial: /<!-- (.*) -->/.exec(text)?.[1].split(/ ?=> /),
      };
    },
  ),
);

it.each(LESSONS)('%s has five to eight questions, with and without "In Hanabi"', (page) => {
  for (const text of [read(page), read(page).split('## In Hanabi')[0]])
    expect([5, 6, 7, 8]).toContain(text.match(/^```output|class="question"/gm)?.length);
});

it.each(QUESTIONS)(
  '$id has one right choice, which is not the longest, and a reason for each',
  ({ choices, reasons, right }) => {
    expect(reasons.map((reason) => /^(Yes|No)\. \S/.exec(reason)?.[1])).toEqual(
      choices.map((_, at) => (at === right ? 'Yes' : 'No')),
    );
    expect(choices[right].length).toBeLessThan(Math.max(...choices.map(({ length }) => length)));
  },
);

it('the questions have their own IDs, and the right choice moves about', () => {
  expect(new Set(QUESTIONS.map(({ id }) => id)).size).toBe(QUESTIONS.length);
  for (const place of [0, 1, 2])
    expect(QUESTIONS.filter(({ right }) => right === place).length).toBeGreaterThan(
      QUESTIONS.length / 5,
    );
});

// A comment in a question names a text of the example above, what replaces it, and what the run then says.
it.each(QUESTIONS.filter(({ trial }) => trial))(
  'the change in $id does what its answer says',
  ({ id, example, trial = [] }) => {
    const [old, fresh, said] = trial.map((part) => part.trim());
    const source = read(example).replaceAll('../../../src', `${ROOT.replaceAll('\\', '/')}/src`);
    expect(source).toContain(old);
    const { stdout, stderr } = node([MAIN, 'run', file(`${id}.ts`, source.replace(old, fresh))]);
    expect(stdout + stderr).toContain(said.replaceAll('\\n', '\n'));
  },
);
