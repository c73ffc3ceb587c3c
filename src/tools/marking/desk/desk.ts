import { readPackaged } from '../../support/package';
import { Register } from '../return/register';
import { keyOf } from '../submissions/student';
import { classPage } from './class-page';
import { addressOf } from './frame';
import { Paper } from './paper';
import type { Answer, Reply } from './server';
import { letterPage, standingOf, studentPage } from './student-page';

/** What the browser's requests mean. It reads the folder afresh for each, since others write there too. */
export function answerAt(folder: string): Answer {
  return (request, values) => {
    if (request === 'GET desk.js')
      return { type: 'text/javascript', body: readPackaged('dist/desk.js') };
    if (request === 'GET desk.css')
      return { type: 'text/css', body: readPackaged('src/tools/marking/desk/desk.css') };
    const register = new Register(folder);
    const key = values.get('student') ?? '';
    if (request === 'GET ') return { type: 'text/html', body: classPage(register) };
    if (request === 'GET next') return { status: 303, location: addressOfNext(register, key) };
    const mark = register.marks.find(({ student }) => keyOf(student) === key);
    return mark && answerAbout(new Paper(register, mark), request, values);
  };
}

function answerAbout(paper: Paper, request: string, values: URLSearchParams): Reply | undefined {
  const answers = new Map<string, () => Reply>([
    ['GET student', () => ({ type: 'text/html', body: studentPage(paper, values.get('file')) })],
    ['GET letter', () => ({ type: 'text/html', body: letterPage(paper) })],
    [
      'GET standing',
      () => ({
        type: 'application/json',
        body: JSON.stringify(standingOf(paper, values.get('work'))),
      }),
    ],
    ['POST change', () => ({ body: paper.change(values) })],
  ]);
  return answers.get(request)?.();
}

/** The next student who is not done, or the class if there is none. */
function addressOfNext(register: Register, key: string): string {
  const { marks } = register;
  const at = marks.findIndex(({ student }) => keyOf(student) === key);
  const others = [...marks.slice(at + 1), ...marks.slice(0, Math.max(at, 0))];
  const next = others.find(
    (mark) => mark.final === undefined && register.cellOf(mark, 'submission') !== '',
  );
  return next ? addressOf('student', next.student) : './';
}
