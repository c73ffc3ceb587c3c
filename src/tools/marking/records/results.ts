// A hand-in as the cells of marks.csv.
import { BUGS } from '../specs/bugs';
import { type HandIn, PART_NAMES } from './hand-in';

type Cell = (handIn: HandIn) => string | number | undefined;

const CELLS = new Map<string, Cell>([
  ['status', ({ status }) => (status === 'marked' ? status : 'not marked')],
  ['score', ({ score }) => score],
  ['note', ({ note }) => note],
  // A count and its total have a column each, since Excel takes 3/13 for a date.
  ...PART_NAMES.flatMap((name, at): [string, Cell][] => [
    [name, ({ parts }) => parts?.[at]?.passed],
    [`${name} total`, ({ parts }) => parts?.[at]?.total],
  ]),
  ['program', ({ program }) => program],
  ['feedback', ({ feedback }) => feedback?.file],
  ['design', ({ designPage }) => designPage],
  ['findings', ({ findings }) => findings],
  ['specs passed', ({ specs }) => specs?.counts?.passed],
  ['specs total', ({ specs }) => specs?.counts?.total],
  ['bugs caught', ({ specs }) => specs?.bugs && BUGS.length - specs.bugs.missed.length],
  ['bugs total', ({ specs }) => specs?.bugs && BUGS.length],
]);

export const RESULT_COLUMNS = [...CELLS.keys()];

/** The field that holds the lecturer's correction of a cell of marks.csv. */
export function resultField(column: string): string {
  return `${column} in marks.csv`;
}

/** For each such field, what the machine has put there. */
export const RESULTS: ReadonlyMap<string, Cell> = new Map(
  [...CELLS].map(([column, cell]) => [resultField(column), cell]),
);
