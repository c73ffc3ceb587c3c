import { answerAt } from '../../../../src/tools/marking/desk/desk';
import { read } from '../../../support/files';
import { lecturers, points } from '../../../support/marks';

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

  it("over another tab's text is kept, and offered", () => {
    const [first, second] = [me.open('a'), me.open('a')];
    first.type({ comment: 'first' });
    expect(second.type({ comment: 'second' })[0]).toContain('changed elsewhere');
    expect(first.standing().summary).toContain('comment is "first". You typed "second"');
  });

  it('of a field that does not exist is refused', () => {
    expect(() => me.type('a', { id: '1' })).toThrow('no field "id"');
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
