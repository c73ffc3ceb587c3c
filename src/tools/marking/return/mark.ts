import { type Points, POINTS, type Scheme } from '../../assignment/scheme/scheme';
import { signedNumberIn } from '../../support/csv';
import { clip } from '../../support/visible';
import { DESIGN } from '../records/design-table';
import type { MarksFolder } from '../records/marks-folder';
import { ID, OTHER_FIELDS, SCORE, type StudentRecord } from '../records/student-record';
import type { Student } from '../submissions/student';

/** What a number in a cell may be. */
interface Range {
  readonly name: string;
  readonly holds: (value: number) => boolean;
}

const POINT: Range = { name: '0, 1 or 2', holds: (value) => POINTS.includes(value) };
const upTo100From = (least: number): Range => ({
  name: `a number from ${least} to 100`,
  holds: (value) => value >= least && value <= 100,
});

/** One student's mark: the results and the design, joined by the scheme. Each figure is out of 100. */
export class Mark {
  readonly scheme: Scheme;
  readonly points: Points;
  /** The lecturer's own score replaces the machine's. */
  readonly results: number | undefined;
  readonly adjustment: number;
  /** The fields on which the markers differ. */
  readonly disputed: readonly string[];
  /** The cells and rows that make no sense, each with its place and the cause. */
  readonly problems: string[];
  readonly #place: string;

  constructor(
    readonly record: StudentRecord,
    folder: MarksFolder,
  ) {
    const { scheme, table } = folder;
    this.#place = table?.rows.get(record.id)?.place ?? DESIGN;
    this.scheme = scheme;
    this.problems = folder.problemsOf(record);
    this.disputed = this.#fields.filter((field) => record.rivalsIn(field).length > 0);
    this.points = new Map(
      scheme.names.flatMap((name) => {
        const given = this.#numberIn(name, POINT);
        return given === undefined ? [] : [[name, given]];
      }),
    );
    this.results = this.#numberIn(SCORE, upTo100From(0)) ?? record.handIn.score;
    this.adjustment = this.#numberIn('adjustment', upTo100From(-100)) ?? 0;
    if (this.adjustment && !record.textOf('reason'))
      this.problems.push(`${this.#place}: an adjustment needs a reason`);
  }

  get student(): Student {
    return this.record.student;
  }

  get isScoreSetByTeacher(): boolean {
    return this.record.textOf(SCORE) !== '';
  }

  get design(): number {
    return (100 * this.scheme.earnedBy(this.points)) / this.scheme.most;
  }

  get dispute(): string | undefined {
    const fields = this.disputed.map((field) => {
      const values = this.record.rivalsIn(field).map(({ value }) => `"${clip(value, 30)}"`);
      return `${field} (${values.join(' or ')})`;
    });
    const advice = `settle it at the desk, or open ${DESIGN} again and fill in the cell`;
    return fields[0] && `the markers differ on ${fields.join(', ')}; ${advice}`;
  }

  /** Missing as long as the mark lacks anything. */
  get final(): number | undefined {
    if (this.results === undefined || this.lacks !== '') return undefined;
    const adjusted = this.scheme.join(this.results, this.design) + this.adjustment;
    return Math.min(Math.max(Math.round(adjusted), 0), 100);
  }

  get lacks(): string {
    const waiting = this.record.waiting
      .map(({ field }) => field)
      .filter((field) => this.#fields.includes(field));
    const blanks = this.scheme.names.filter(
      (name) => !this.points.has(name) && !this.disputed.includes(name),
    );
    const lacks = [
      this.dispute,
      waiting.some((field) => field !== SCORE) &&
        `the points were given for earlier work; change them, or confirm them with Y at the desk`,
      waiting.includes(SCORE) &&
        `the score ${this.record.textOf(SCORE)} was given for earlier work, or before that could be run; clear it, or confirm it with Y at the desk`,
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
    return [...this.scheme.names, ...OTHER_FIELDS, ID];
  }

  #numberIn(field: string, range: Range): number | undefined {
    const cell = this.record.textOf(field);
    if (range.holds(signedNumberIn(cell))) return signedNumberIn(cell);
    if (cell === '') return undefined;
    this.problems.push(
      `${this.#place}, column "${field}": expected ${range.name}, found "${cell}"`,
    );
    return undefined;
  }
}
