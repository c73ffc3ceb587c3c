import { answerAt } from '../../../../src/tools/marking/desk/desk';
import { filesIn, read } from '../../../support/files';
import { Lecturer, lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const commentOf = (student) => me.open(student).standing().fields.comment;

beforeEach(() => {
  me = newLecturer();
  me.mark({ a: { score: 60, slips: ['printed twice'] }, b: { score: 80 }, c: {} });
});

describe('a change', () => {
  it("leaves every other student's values and remarks as they were", () => {
    me.type('a', { comment: 'Mine.', 'main.ts:1': 'First.' });
    me.type('b', { comment: 'Other.', 'main.ts:1': 'Second.' });
    me.type('b', { 'main.ts:1': '' });
    expect(me.open('a').standing().fields).toMatchObject({
      comment: 'Mine.',
      'main.ts:1': 'First.',
    });
    expect(me.rows('remarks.csv')).toMatchObject([{ submission: 'a', remark: 'First.' }]);
  });

  it('that a second tab sends again, after a later one, does nothing', () => {
    const { type } = me.open('a');
    type({ comment: 'Half a word' }, { step: 2 });
    expect(type({ comment: 'Half a wo' }, { step: 1 })).toEqual(['Saved']);
    expect([commentOf('a'), commentOf('b')]).toEqual(['Half a word', '']);
  });

  it("over another tab's text is a dispute", () => {
    const [first, second] = [me.open('a'), me.open('a')];
    first.type({ comment: 'first' });
    expect(second.type({ comment: 'second' })[0]).toContain('changed elsewhere');
    expect(first.standing().summary).toMatch(/differ on comment.*first \(U\).*second \(I\)/s);
  });

  it('settles only a dispute that its page has seen', () => {
    const pages = [me.open('a'), me.open('a'), me.open('a')];
    pages.forEach((page, points) => page.type({ Tests: String(points) }));
    expect(me.open('a').standing().disputes.Tests.split('\n').sort()).toEqual(['0', '1', '2']);
  });

  it('of a field that does not exist is refused', () => {
    expect(me.type('a', { id: '1' })[0]).toContain('the scheme has no line "id"');
  });
});

it('a running desk sees an edit of a table', () => {
  const answer = answerAt(me.folder);
  const standing = () => answer('GET standing', new URLSearchParams({ student: 'b' }))?.body;
  expect(standing()).toContain('Results <b>80</b>');
  me.edit('design.csv', 'b', { score: '55' });
  expect(standing()).toContain('Results <b>55</b>');
});

it("a student's page reads no other record", () => {
  const answer = answerAt(me.folder);
  answer('GET ', new URLSearchParams());
  me.file(`records/${me.folder.recordWith('b')?.id}.json`, 'damaged');
  expect(answer('GET student', new URLSearchParams({ student: 'a' }))?.body).toContain('main.ts:1');
});

it('the class says who needs attention', () => {
  const cells = me.ask('GET ').match(/(?<=class="attention">)[^<]*/g);
  expect(cells).toEqual(['a slip of form', '', 'not marked']);
});

it('N goes to the next student who is not done', () => {
  me.type('b', points('22222222'));
  const next = (student) =>
    answerAt(me.folder)('GET next', new URLSearchParams({ student }))?.location;
  expect(['a', 'c'].map(next)).toEqual(['student?student=c', 'student?student=a']);
});

it('the remarks of the class are offered, the most used first', () => {
  me.type('a', { 'main.ts:1': 'Rare.', 'main.ts:2': 'Common.' });
  me.type('b', { 'main.ts:1': 'Common.' });
  expect(JSON.parse(me.ask('GET phrases'))).toEqual(['Common.', 'Rare.']);
});

describe('the summary of the class', () => {
  const linkIn = (page, text) => new RegExp(`group=(\\w+)"[^>]*${text}`).exec(page)?.[1] ?? '';
  const namesIn = (page) => page.match(/(?<=<tr><td><a [^>]*>)\w+/g);

  it('leads to the students of a figure, and N then goes through only those, done or not', () => {
    for (const [student, digits] of [
      ['a', '20222222'],
      ['b', '22222222'],
      ['c', '10'],
    ])
      me.type(student, points(digits));
    const group = linkIn(me.ask('GET '), 'aria-label="Polymorphism: 0, 2 students"');
    expect(namesIn(me.ask('GET ', { group }))).toEqual(['a', 'c']);
    const next = (student) =>
      answerAt(me.folder)('GET next', new URLSearchParams({ student, group }))?.location;
    expect(['', 'a', 'c'].map(next)).toEqual([
      `student?student=a&group=${group}`,
      `student?student=c&group=${group}`,
      `./?group=${group}`,
    ]);
  });

  it('names the wrong rules, the missed bugs and the remarks, the commonest first', () => {
    const specs = {
      counts: { passed: 1, total: 1 },
      failing: [],
      troubles: [],
      bugs: { tried: 12, missed: ['a bug'], untried: 0, failOnOurs: [] },
    };
    me.mark({
      a: { score: 1, wrongRules: ['rare', 'common'], specs },
      b: { score: 1, wrongRules: ['common'] },
    });
    me.type('b', { 'main.ts:1': '<Why>' });
    expect(me.ask('GET ').match(/(?<=<li><a [^>]*>).*?(?=<\/li>)/g)).toEqual([
      'common</a>: 2',
      'rare</a>: 1',
      'a bug</a>: 1',
      '&#60;Why&#62;</a>: 1',
    ]);
  });

  it("gives each marker's mean, if there are several", () => {
    me.type('a', points('22222222'));
    me.type('b', points('11111111'));
    expect(me.ask('GET ')).not.toContain('mean');
    new Lecturer(me.file, 'helper').type('c', points('00000000'));
    expect(me.ask('GET ')).toMatch(
      /lecturer<\/a>: 19.5 of 26, for 2 students.*helper<\/a>: 0 of 26/,
    );
  });
});

it("the note and the desk say whose source is the same, and the student's feedback does not", () => {
  const kits = { 'src/main.ts': read('docs/kit/src/main.ts') };
  const answer = filesIn('docs/examples/submissions/by-the-plan/src', '.ts').map((path, at) => [
    `${at}.ts`,
    read(path),
  ]);
  me.mark({
    a: { score: 60, files: { 'x.ts': 'let x = 1;' } },
    b: { score: 1, files: kits },
    c: { score: 1, files: kits },
  });
  me.mark({
    late: {
      score: 60,
      files: { ...kits, 'y.ts': '// Mine.\nlet x=1; /** Also mine. */\r\n', 'a.spec.ts': 'mine' },
    },
    ours: { score: 100, files: Object.fromEntries(answer) },
  });
  const twins = me
    .rows('marks.csv')
    .map(({ note }) => note.replace('its source is the same as that of ', ''));
  expect(twins).toEqual(['late', '', '', 'a', 'our sample by-the-plan']);
  expect(me.open('a').standing().summary).toContain('the same as that of late');
  expect(me.read('feedback/late.txt')).not.toContain('same');
});

describe('the source', () => {
  const pageWith = (files) => {
    me.mark({ a: { score: 60, files } });
    return me.ask('GET student', { student: 'a' });
  };

  it('says if a file is not UTF-8', () => {
    const page = pageWith({ 'main.ts': Buffer.from('// \xef\xf0\xe8\nlet x;', 'latin1') });
    expect(page).toContain('This file is not UTF-8');
    expect(page).not.toContain('\ufffd');
  });

  it.each([
    ['', ['replay.ts', 'main.ts']],
    ['// mine', ['main.ts', 'replay.ts']],
  ])("begins with the kit's main.ts only if it is changed, as by %j", (edit, order) => {
    const page = pageWith({
      'main.ts': read('docs/kit/src/main.ts') + edit,
      'replay.ts': 'let x;',
    });
    expect(page.match(/(?<=<h2>)[^<]*/g)).toEqual(order);
  });
});
