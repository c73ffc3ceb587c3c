import { labelOf } from '../run/cases';
import { PARTS } from './exam';
import type { Mark } from './mark';
import type { Submission } from './submissions';

const BYTE_ORDER_MARK = '\ufeff';

export interface Row {
  readonly submission: Submission;
  readonly mark: Mark;
  readonly feedbackFile: string;
}

/** CSV for Excel. A count and its total have a column each, since Excel takes 3/13 for a date. */
export function sheetOf(rows: readonly Row[]): string {
  const parts = PARTS.flatMap(({ name }) => [name, `${name} total`]);
  const header = ['submission', 'id', 'status', 'score', 'note', ...parts, 'program', 'feedback'];
  const lines = [header, ...rows.map(cellsOf)].map(
    (cells) => `${cells.map(escaped).join(',')}\r\n`,
  );
  return BYTE_ORDER_MARK + lines.join('');
}

export function noteOf(mark: Mark): string {
  if (mark.status === 'not marked') return mark.reason.replace(/\n.*/s, '');
  const { slips, wouldScore, failure } = mark;
  if (slips.length === 0)
    return failure ? `first failure: ${failure.verdict} on ${labelOf(failure)}` : '';
  const outlook =
    wouldScore === undefined
      ? `${failure?.verdict}; it may not read standard input`
      : `without it the score would be ${wouldScore}`;
  return `slip of form (${slips.join(', ')}): ${outlook}`;
}

function cellsOf({ submission: { name, id }, mark, feedbackFile }: Row): string[] {
  if (mark.status === 'not marked') {
    return [
      name,
      id,
      mark.status,
      '',
      noteOf(mark),
      ...PARTS.flatMap(() => ['', '']),
      '',
      feedbackFile,
    ];
  }
  const counts = mark.results.flatMap(({ passed, total }) => [String(passed), String(total)]);
  return [
    name,
    id,
    mark.status,
    String(mark.score),
    noteOf(mark),
    ...counts,
    mark.program,
    feedbackFile,
  ];
}

/** Excel takes a cell that begins with =, +, - or @ for a formula. Some locales split at `;`. */
function escaped(cell: string): string {
  const text = cell.replace(/(^|[;\r\n])(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
