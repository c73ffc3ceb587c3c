import { type Points, POINTS, type Scheme } from '../../assignment/scheme/scheme';
import { signedNumberIn } from '../../support/csv';
import type { MarksFolder } from '../records/marks-folder';
import { resultField } from '../records/results';
import { OTHER_FIELDS, SCORE, type StudentRecord } from '../records/student-record';
import { DESIGN } from '../records/tables/design-table';
import { NEW_WORK } from '../records/tables/new-work-table';
import type { RecordTable } from '../records/tables/table';
import type { Student } from '../submissions/student';

/** What a number in a cell may be. */
interface Range {
  readonly name: string;
  readonly holds: (value: number) => boolean;
}

const POINT: Range = { name: '0, 1 or 2', holds: (value) => POINTS.includes(value) };
const PER_CENT: Range = {
  name: 'a number from 0 to 100',
  holds: (value) => value >= 0 && value <= 100,
};
const EITHER_WAY: Range = {
  name: 'a number from -100 to 100',
  holds: (value) => Math.abs(value) <= 100,
};

/** One student's mark: the results and the design, joined by the scheme. Each figure is out of 100. */
export class Mark {
  readonly scheme: Scheme;
  readonly points: Points;
  /** The lecturer's own score replaces the machine's. */
  readonly results: number | undefined;
  readonly adjustment: number;
  /** The cells and rows that make no sense, each with its place and the cause. */
  readonly problems: string[];

  constructor(
    readonly record: StudentRecord,
    { scheme, tables }: MarksFolder,
  ) {
    const [marks, design] = tables;
    this.scheme = scheme;
    this.problems = tables.flatMap((table) => table.refusalsOf(record));
    this.points = new Map(
      scheme.names.flatMap((name) => {
        const given = this.#numberIn(design, name, POINT);
        return given === undefined ? [] : [[name, given]];
      }),
    );
    this.results =
      this.#numberIn(design, SCORE, PER_CENT) ??
      this.#numberIn(marks, SCORE, PER_CENT, resultField(SCORE));
    this.adjustment = this.#numberIn(design, 'adjustment', EITHER_WAY) ?? 0;
    if (this.adjustment && !record.textOf('reason'))
      this.problems.push(`${this.#placeIn(design)}: an adjustment needs a reason`);
  }

  get student(): Student {
    return this.record.student;
  }

  get isScoreSetByTeacher(): boolean {
    return this.record.textOf(SCORE) !== '' || this.results !== this.record.handIn.score;
  }

  get design(): number {
    return (100 * this.scheme.earnedBy(this.points)) / this.scheme.most;
  }

  get disputed(): string[] {
    return this.#fields.filter((field) => this.record.rivalsIn(field).length > 0);
  }

  /** Missing as long as the mark lacks anything. */
  get final(): number | undefined {
    if (this.results === undefined || this.lacks !== '') return undefined;
    const adjusted = this.scheme.join(this.results, this.design) + this.adjustment;
    return Math.min(Math.max(Math.round(adjusted), 0), 100);
  }

  get lacks(): string {
    const { disputed } = this;
    const waiting = this.record.waiting
      .map(({ field }) => field)
      .filter((field) => this.#fields.includes(field));
    const confirm = `at the desk or by deleting the student's row in ${NEW_WORK}`;
    const blanks = this.scheme.names.filter(
      (name) => !this.points.has(name) && !disputed.includes(name),
    );
    const lacks = [
      describeDispute(disputed),
      waiting.some((field) => field !== SCORE) &&
        `the points were given for earlier work; change them, or confirm them ${confirm}`,
      waiting.includes(SCORE) &&
        `the score ${this.record.textOf(SCORE)} was given for earlier work, or before that could be run; clear it, or confirm it ${confirm}`,
      ...this.problems,
      this.results === undefined && `the results have no score; type one in ${DESIGN}`,
      blanks.length > 0 &&
        this.problems.length === 0 &&
        `the design has no mark${this.points.size > 0 ? ` for ${blanks.join(', ')}` : ''}`,
    ];
    return lacks.filter(Boolean).join('; ');
  }

  /** A line that has been taken out of the scheme is not among them. */
  get #fields(): string[] {
    return [...this.scheme.names, ...OTHER_FIELDS, resultField(SCORE)];
  }

  #numberIn(table: RecordTable, column: string, range: Range, field = column): number | undefined {
    const cell = this.record.textOf(field);
    if (range.holds(signedNumberIn(cell))) return signedNumberIn(cell);
    if (cell === '') return undefined;
    this.problems.push(
      `${this.#placeIn(table)}, column "${column}": expected ${range.name}, found "${cell}"`,
    );
    return undefined;
  }

  #placeIn(table: RecordTable): string {
    return table.placeOf(table.rowsOf(this.record)[0]);
  }
}

export function describeDispute(fields: readonly string[]): string | undefined {
  return fields.length > 0
    ? `the markers differ on ${fields.join(', ')}; settle it at the desk`
    : undefined;
}
