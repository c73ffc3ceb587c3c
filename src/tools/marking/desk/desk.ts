import { diagramOf } from '../../classes/design/diagram';
import { digestOf } from '../../support/digest';
import { readPackaged } from '../../support/package';
import type { MarksFolder } from '../records/marks-folder';
import type { Roster } from '../records/roster';
import type { StudentRecord } from '../records/student-record';
import { Mark } from '../return/mark';
import { takeChange } from './take-change';
import { classPage } from './class-page';
import { addressOf, addressOfList } from './frame';
import { type StudentGroup, Groups } from './groups';
import type { Answer, Reply } from './server';
import { anchorOf, coloredLinesOf } from './source-view';
import { standingOf } from './standing';
import { letterPage, studentPage } from './student-page';

type Handler = (values: URLSearchParams) => Reply | undefined;

const page = (body: string): Reply => ({ type: 'text/html', body });
const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) });
const ourFile = (type: string, path: string): Reply => ({ type, body: readPackaged(path) });
const diagram = ({ record: { handIn } }: Mark): Reply =>
  page(handIn.design ? diagramOf(handIn.design, anchorOf).text : '');

/** One marker's part of the class, such as the second of three. */
export interface Share {
  readonly number: number;
  readonly of: number;
}

/** Each student keeps the place in which they were first marked, so every copy deals them alike. */
export function studentsIn(roster: Roster, { number, of }: Share): StudentRecord[] {
  const dealt = new Set(Object.keys(roster.data.names).filter((_, at) => at % of === number - 1));
  return roster.present.filter(({ id }) => dealt.has(id));
}

/** What the browser's requests mean. It reads the folder afresh for each, since others write there too. */
export function answerAt(folder: MarksFolder, share: Share = { number: 1, of: 1 }): Answer {
  const keyIn = (values: URLSearchParams): string => values.get('student') ?? '';
  const groupIn = (values: URLSearchParams): string => values.get('group') ?? '';
  const everyone = (roster = folder.roster()): Mark[] =>
    studentsIn(roster, share).map((record) => new Mark(record, folder));
  function list(values: URLSearchParams): Reply {
    const roster = folder.roster();
    return page(classPage(everyone(roster), folder, groupIn(values), folder.warningsIn(roster)));
  }
  function next(values: URLSearchParams): Reply {
    const marks = everyone();
    const group = groupIn(values)
      ? new Groups(marks, folder.scheme.lines).withId(groupIn(values))
      : undefined;
    return { status: 303, location: addressOfNext(marks, keyIn(values), group) };
  }
  const about =
    (reply: (mark: Mark, values: URLSearchParams) => Reply): Handler =>
    (values) => {
      const record = folder.recordWith(keyIn(values));
      return record && reply(new Mark(record, folder), values);
    };
  function colors({ record }: Mark, values: URLSearchParams): Reply {
    const isShown = values.get('work') === record.work;
    return json(isShown ? coloredLinesOf(record, folder.path, values.get('file') ?? '') : []);
  }
  function change(values: URLSearchParams, roster: Roster): Reply {
    const record = roster.withId(digestOf(keyIn(values)));
    if (!record) return { body: 'Not saved: this folder has no such student.' };
    return { body: takeChange(record, values, folder) };
  }
  const student = (mark: Mark, values: URLSearchParams): Reply =>
    page(studentPage(mark, folder, values.get('file'), groupIn(values)));
  const handlers = new Map<string, Handler>([
    ['GET desk.js', () => ourFile('text/javascript', 'dist/desk.js')],
    ['GET desk.css', () => ourFile('text/css', 'src/tools/marking/desk/desk.css')],
    ['GET ', list],
    ['GET next', next],
    ['GET phrases', () => json(new Groups(everyone(), []).byRemark.map(({ label }) => label))],
    ['GET student', about(student)],
    ['GET colors', about(colors)],
    ['GET letter', about((mark, values) => page(letterPage(mark, folder, groupIn(values))))],
    ['GET standing', about((mark, values) => json(standingOf(mark, folder, values.get('work'))))],
    ['GET diagram', about(diagram)],
    ['POST change', (values) => folder.update((roster) => change(values, roster))],
  ]);
  return (request, values) => handlers.get(request)?.(values);
}

/** The next student who is not done or, in a group, the next of its students. After the last comes the list. */
function addressOfNext(
  marks: readonly Mark[],
  key: string,
  group: StudentGroup | undefined,
): string {
  const at = marks.findIndex(({ record }) => record.data.key === key);
  const [later, earlier] = [marks.slice(at + 1), marks.slice(0, Math.max(at, 0))];
  const next = group
    ? later.find((mark) => group.marks.includes(mark))
    : [...later, ...earlier].find(({ final }) => final === undefined);
  return next ? addressOf('student', next.record, group?.id) : addressOfList(group?.id ?? '');
}
