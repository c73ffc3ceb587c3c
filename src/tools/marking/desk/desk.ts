import { diagramOf } from '../../classes/design/diagram';
import { readPackaged } from '../../support/package';
import type { MarksFolder } from '../records/marks-folder';
import { idOf, type StudentRecord } from '../records/student-record';
import { Mark } from '../return/mark';
import { takeChange } from './change';
import { classPage } from './class-page';
import { addressOf } from './frame';
import type { Answer, Reply } from './server';
import { anchorOf, coloredLinesOf } from './source-view';
import { standingOf } from './standing';
import { letterPage, studentPage } from './student-page';

type Handler = (values: URLSearchParams) => Reply | undefined;

/** What the browser's requests mean. It reads the folder afresh for each, since others write there too. */
export function answerAt(folder: MarksFolder): Answer {
  const keyIn = (values: URLSearchParams): string => values.get('student') ?? '';
  const everyone = (): Mark[] => folder.everyone().map((record) => new Mark(record, folder));
  const about =
    (reply: (mark: Mark, values: URLSearchParams) => Reply): Handler =>
    (values) => {
      const record = folder.recordWith(keyIn(values));
      return record && reply(new Mark(record, folder), values);
    };
  const handlers = new Map<string, Handler>([
    ['GET desk.js', () => ({ type: 'text/javascript', body: readPackaged('dist/desk.js') })],
    [
      'GET desk.css',
      () => ({ type: 'text/css', body: readPackaged('src/tools/marking/desk/desk.css') }),
    ],
    ['GET ', () => page(classPage(everyone(), folder))],
    ['GET next', (values) => ({ status: 303, location: addressOfNext(everyone(), keyIn(values)) })],
    ['GET phrases', () => json(phrasesIn(everyone().map(({ record }) => record)))],
    ['GET student', about((mark, values) => page(studentPage(mark, folder, values.get('file'))))],
    [
      'GET colors',
      about(({ record }, values) =>
        json(
          values.get('work') === record.work
            ? coloredLinesOf(record, folder.path, values.get('file') ?? '')
            : [],
        ),
      ),
    ],
    ['GET letter', about((mark) => page(letterPage(mark, folder)))],
    ['GET standing', about((mark, values) => json(standingOf(mark, folder, values.get('work'))))],
    [
      'GET diagram',
      about(({ record: { handIn } }) =>
        page(handIn.design ? diagramOf(handIn.design, anchorOf).text : ''),
      ),
    ],
    [
      'POST change',
      (values) =>
        folder.update((roster) => {
          const record = roster.withId(idOf(keyIn(values)));
          return {
            body: record
              ? takeChange(record, values, folder)
              : 'Not saved: this folder has no such student.',
          };
        }),
    ],
  ]);
  return (request, values) => handlers.get(request)?.(values);
}

function page(body: string): Reply {
  return { type: 'text/html', body };
}

function json(value: unknown): Reply {
  return { type: 'application/json', body: JSON.stringify(value) };
}

/** The next student who is not done, or the class if there is none. */
function addressOfNext(marks: readonly Mark[], key: string): string {
  const at = marks.findIndex(({ record }) => record.data.key === key);
  const others = [...marks.slice(at + 1), ...marks.slice(0, Math.max(at, 0))];
  const next = others.find(({ final }) => final === undefined);
  return next ? addressOf('student', next.record) : './';
}

/** The remarks of the whole class, the most used first. */
function phrasesIn(records: readonly StudentRecord[]): string[] {
  const uses = new Map<string, number>();
  for (const { value } of records.flatMap(({ remarks }) => remarks))
    uses.set(value, (uses.get(value) ?? 0) + 1);
  return [...uses].sort(([, a], [, b]) => b - a).map(([remark]) => remark);
}
