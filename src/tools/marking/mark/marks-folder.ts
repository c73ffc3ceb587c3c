import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { problemWith } from '../../support/cause';
import { asText, Csv, csvOf } from '../../support/csv';
import { isFile, keepBeside, readBytes, save, saveAtomically } from '../../support/files';
import { BUGS } from '../specs/bugs';
import { fileStemFor, keyOf, type Student, withZeros } from '../submissions/student';
import { readDossier, saveDossier } from './dossier';
import { PART_NAMES } from './exam';
import { feedbackOf, noteOf } from './feedback';
import { indexPage } from './index-page';
import { type Scorecard, unscored } from './scorecard';

export const MARKS = 'marks.csv';
const INDEX = 'index.html';
const NOT_REACHED = 'the marking was stopped before it was done';
// A count and its total have a column each, since Excel takes 3/13 for a date.
const COUNTS = PART_NAMES.flatMap((name) => [name, `${name} total`]);
const COLUMNS = [
  'submission',
  'id',
  'status',
  'score',
  'note',
  ...COUNTS,
  'program',
  'feedback',
  'design',
  'findings',
  'specs passed',
  'specs total',
  'bugs caught',
  'bugs total',
];

/** The cells of one row, in the order of the header. */
type Row = string[];

/** The table, the feedback and the pages. Any table or feedback that it replaces, it keeps beside. */
export class MarksFolder {
  readonly table: string;
  /** The copies of what has been replaced. */
  readonly kept: string[] = [];
  readonly #title: string;
  readonly #header: string[];
  readonly #columns: ReadonlyMap<string, number>;
  readonly #rows: Row[];

  /** With `isUpdate` the old rows stay. Without, each student first gets a row that says "stopped". */
  constructor(
    readonly path: string,
    students: readonly Student[],
    isUpdate: boolean,
  ) {
    this.table = join(path, MARKS);
    const old =
      isUpdate && existsSync(this.table) ? new Csv(this.table, ['submission']) : undefined;
    this.#title = old?.title ?? '';
    this.#header = [...(old?.header ?? []), ...COLUMNS.filter((name) => !old?.has(name))];
    this.#columns = new Map(
      COLUMNS.map((name) => [
        name,
        old?.has(name) ? old.columnOf(name) : this.#header.indexOf(name),
      ]),
    );
    this.#rows = old?.rows.map(({ cells }) => [...cells]) ?? [];
    if (isFile(this.table)) {
      this.kept.push(
        keepBeside(this.table, { isLesser: readBytes(this.table).includes(NOT_REACHED) }),
      );
    }
    if (!isUpdate)
      for (const student of students) this.#fill(this.#rowOf(student), unscored(NOT_REACHED), '');
    this.save();
  }

  /** What a student's row says now: the score, or the status if there is none. */
  standingOf(student: Student): string | undefined {
    const row = this.#findRow(student);
    return row && (this.#cell(row, 'score') || this.#cell(row, 'status'));
  }

  /** The fingerprint of the work that was marked last, if it is known. */
  fingerprintOf(student: Student): string | undefined {
    const row = this.#findRow(student) ?? [];
    const stem = stemOf(this.#cell(row, 'feedback')) || this.#stemFor(student, row);
    return readDossier(this.path, stem)?.fingerprint;
  }

  /** Returns the student's note. A mark survives a file that cannot be written. */
  record(student: Student, card: Scorecard): string {
    const row = this.#rowOf(student);
    const stem = this.#stemFor(student, row);
    const [file, page] = [`feedback/${stem}.txt`, `design/${stem}.html`];
    const problem = this.#write(file, feedbackOf(student, card));
    const pageProblem = card.evidence && this.#write(page, card.evidence.page);
    const workProblem = problemWith(() => saveDossier(this.path, stem, card.evidence));
    const noted = {
      ...card,
      remarks: [
        ...card.remarks,
        ...[problem, pageProblem, workProblem].filter((one) => one !== undefined),
      ],
    };
    this.#fill(row, noted, problem ? '' : file);
    const { counts, bugs } = card.evidence?.specs ?? {};
    this.#set(row, {
      'specs passed': counts?.passed,
      'specs total': counts?.total,
      'bugs caught': bugs && BUGS.length - bugs.missed.length,
      'bugs total': bugs && BUGS.length,
      design: card.evidence && !pageProblem ? page : '',
      findings: card.evidence?.summary,
    });
    // Excel locks a file that it has open. It is saved again at the end.
    problemWith(() => this.save());
    return noteOf(noted);
  }

  save(file = this.table): void {
    const width = this.#header.length;
    const rows = this.#rows.map((row) =>
      Array.from({ length: Math.max(width, row.length) }, (_, column) => row[column] ?? ''),
    );
    saveAtomically(file, csvOf([this.#header, ...rows], this.#title));
  }

  get students(): Student[] {
    return this.#rows.map((row) => this.#studentIn(row));
  }

  /** Writes the index of the pages, and returns the problem if it cannot. */
  writeIndex(): string | undefined {
    const rows = this.#rows.map((row) => ({
      name: this.#cell(row, 'submission'),
      score: this.#cell(row, 'score'),
      page: this.#cell(row, 'design'),
      summary: this.#cell(row, 'findings'),
    }));
    return this.#write(INDEX, indexPage(rows));
  }

  #studentIn(row: Row): Student {
    const student = { name: this.#cell(row, 'submission'), id: this.#cell(row, 'id') };
    return withZeros(student, this.#cell(row, 'feedback'));
  }

  #write(path: string, text: string): string | undefined {
    const file = join(this.path, path);
    return problemWith(() => {
      if (path.endsWith('.txt') && isFile(file) && readBytes(file).toString() !== text)
        this.kept.push(keepBeside(file));
      save(file, text);
    });
  }

  #findRow(student: Student): Row | undefined {
    return this.#rows.find((row) => keyOf(this.#studentIn(row)) === keyOf(student));
  }

  #rowOf(student: Student): Row {
    const known = this.#findRow(student);
    const row = known ?? [];
    if (!known) this.#rows.push(row);
    this.#set(row, { submission: student.name, id: student.id });
    return row;
  }

  #stemFor(student: Student, own: Row): string {
    const others = this.#rows.filter((row) => row !== own);
    return fileStemFor(
      student,
      new Set(others.map((row) => stemOf(this.#cell(row, 'feedback')).toLowerCase())),
    );
  }

  #fill(row: Row, card: Scorecard, feedback: string): void {
    const marked = card.status === 'marked' ? card : undefined;
    const counts =
      marked?.results.flatMap(({ passed, part }) => [passed, part.examples.length]) ?? [];
    this.#set(row, {
      status: card.status,
      score: marked?.score,
      note: noteOf(card),
      program: marked?.program,
      feedback,
    });
    this.#set(row, Object.fromEntries(COUNTS.map((name, index) => [name, counts[index]])));
  }

  #columnOf(name: string): number {
    return this.#columns.get(name) ?? -1;
  }

  #cell(row: Row, column: string): string {
    return row[this.#columnOf(column)] ?? '';
  }

  #set(row: Row, cells: Readonly<Record<string, string | number | undefined>>): void {
    for (const [column, value] of Object.entries(cells))
      row[this.#columnOf(column)] = asText(String(value ?? ''));
  }
}

/** All the files about one student are named after their feedback. */
export function stemOf(feedback: string): string {
  return parse(feedback).name;
}
