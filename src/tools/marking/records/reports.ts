// marks.csv and remarks.csv are written from the records, and never read.
import { join } from 'node:path';
import { csvOf } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { digestOfFile, freeName, readBytes, save } from '../../support/files';
import { PART_NAMES, statusOf } from './hand-in';
import type { Roster } from './roster';
import type { StudentRecord } from './student-record';

export const MARKS = 'marks.csv';
export const REMARKS = 'remarks.csv';

type Cells = readonly (string | number | undefined)[];

export class Report {
  constructor(
    readonly name: string,
    /** Where its values are typed. */
    readonly advice: string,
    readonly columns: readonly string[],
    readonly rowsOf: (record: StudentRecord) => Cells[],
  ) {}

  textOf({ present }: Roster): string {
    const rows = present.flatMap((record) =>
      this.rowsOf(record).map((cells) => [record.student.name, record.student.id, ...cells]),
    );
    return csvOf([['submission', 'id', ...this.columns], ...rows]);
  }

  /** What to tell the lecturer, if someone has changed the file. */
  warningOn(folder: string, roster: Roster): string | undefined {
    const file = join(folder, this.name);
    const digest = digestOfFile(file);
    if (!digest || digest === roster.data.written[this.name]) return undefined;
    const warning = `${file} was edited, but it is only a report, so no edit counts; ${this.advice}`;
    return digest === digestOf(this.textOf(roster)) ? undefined : warning;
  }

  keepIfEdited(folder: string, roster: Roster): void {
    const [file, warning] = [join(folder, this.name), this.warningOn(folder, roster)];
    if (!warning) return;
    const copy = freeName(file, 'edited');
    save(copy, readBytes(file));
    roster.data.warnings.push(`${warning}. Your version is kept in ${copy}`);
    roster.data.written[this.name] = digestOfFile(copy);
  }
}

// A count and its total have a column each, since Excel takes 3/13 for a date.
const COUNTS = PART_NAMES.flatMap((name) => [name, `${name} total`]);
const SPECS = ['specs passed', 'specs total', 'bugs caught', 'bugs total'];

export const MARKS_REPORT = new Report(
  MARKS,
  'type a score or a comment at the desk, or in design.csv',
  ['status', 'score', 'note', ...COUNTS, 'program', 'feedback', 'design', 'findings', ...SPECS],
  (record) => [resultsOf(record)],
);

export const REPORTS = [
  MARKS_REPORT,
  new Report(REMARKS, 'type a remark at the desk', ['file', 'line', 'code', 'remark'], (record) =>
    record.remarks.map(({ line, value }) => [line.file, line.number, line.code, value]),
  ),
];

function resultsOf({ handIn, note }: StudentRecord): Cells {
  const { score, parts = [], program, feedback, designPage, findings, specs } = handIn;
  const counts = PART_NAMES.flatMap((_, at) => [parts[at]?.passed, parts[at]?.total]);
  const { counts: own, bugs } = specs ?? {};
  const ofSpecs = [own?.passed, own?.total, bugs && bugs.tried - bugs.missed.length, bugs?.tried];
  const others = [program, feedback?.file, designPage, findings];
  return [statusOf(handIn), score, note, ...counts, ...others, ...ofSpecs];
}
