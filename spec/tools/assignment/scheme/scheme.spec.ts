import { assignmentBy } from '../../../../src/tools/assignment/scheme/handout';
import { DEFAULT_SCHEME, readScheme } from '../../../../src/tools/assignment/scheme/read-scheme';
import { expectRefusal } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';

const file = scratchFiles();
const LINE = { name: 'Style', weight: 1.5, descriptors: ['None.', 'Some | more.', 'All.'] };
const schemeOf = (value) =>
  readScheme(file('scheme.json', typeof value === 'string' ? value : JSON.stringify(value)));
const withLine = (changes) => ({
  results: 30,
  rubric: [LINE, { ...LINE, name: 'Tests', ...changes }],
});

describe.each([
  ['en', 'docs/assignment.md'],
  ['ru', 'docs/assignment.ru.md'],
] as const)('the assignment in %s', (language, path) => {
  it('says what the default scheme says', () => {
    expect(assignmentBy(readScheme(DEFAULT_SCHEME), read(path), language)).toBe(
      read(path).replaceAll('\r\n', '\n'),
    );
  });

  it("takes a course's own shares, lines and weights", () => {
    const ru = { name: 'Тесты', descriptors: ['Нет.', 'Мало.', 'Много.'] };
    const text = assignmentBy(schemeOf(withLine({ weight: 10, ru })), read(path), language);
    expect(text).toMatch(/30%.*70%.* 23[^]*\| Style +\| 1.5 +\| None. \| Some \\\| more./);
    expect(text).toMatch(
      language === 'ru' ? /\| Тесты +\| 10 +\| Нет/ : /\| Tests +\| 10 +\| None/,
    );
    expect(text).not.toMatch(/polymorphism +\||полиморфизм +\|/i);
  });
});

it("a scheme's words stay text in the handout", () => {
  const scheme = schemeOf(withLine({ name: 'List<T> or `List<T>`' }));
  expect(assignmentBy(scheme, read('docs/assignment.md'), 'en')).toContain(
    'List\\<T> or `List<T>`',
  );
});

it.each([
  ['{\n"results": 30,5\n}', 'scheme.json:2: this is not JSON'],
  ['{\n“results”: 30}', 'scheme.json:2: this is not JSON'],
  ['', 'scheme.json:1: this is not JSON'],
  [
    '{"results": 30,\n"rubric": [{"name": "A",\n"name": "B"}]}',
    ':3: rubric[0]: expected each field only once',
  ],
  [
    { ...withLine({}), results: 0.3 },
    'results: expected a share in per cent, such as 30, found 0.3',
  ],
  [{ ...withLine({}), results: 130 }, 'results: expected a share in per cent'],
  [{ results: 30, rubric: [] }, 'rubric: expected a list of at least one line'],
  [withLine({ weight: '1,5' }), 'rubric[1].weight: expected a number above 0, found "1,5"'],
  [withLine({ weight: 0 }), 'rubric[1].weight: expected a number above 0'],
  [withLine({ wieght: 2 }), 'rubric[1]: expected only the fields name, weight'],
  [withLine({ descriptors: ['a', 'b'] }), 'rubric[1].descriptors: expected three texts'],
  [withLine({ name: 'style' }), 'rubric[1].name: expected a name that no earlier line has'],
  [withLine({ name: 'Sco re' }), 'rubric[1].name: expected another name'],
  [
    withLine({ ru: { name: 'Тесты' } }),
    'rubric[1].ru.descriptors: expected three texts, for 0, 1 and 2, found nothing',
  ],
])('%j is refused', (value, cause) => {
  expect(() => schemeOf(value)).toThrow(cause);
});

it.each([
  ['kit', file('out')],
  ['course', '--out', file('out')],
  ['mark', 'docs/examples/submissions', '--out', file('out')],
])('%s refuses a bad scheme before any work', async (...args) => {
  await expectRefusal(
    [...args, '--scheme', file('bad.json', '{}')],
    'bad.json:1: results: expected',
  );
  expect(() => read(file('out'))).toThrow('ENOENT');
});
