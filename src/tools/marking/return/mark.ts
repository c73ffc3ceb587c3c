import type { Student } from '../submissions/student';
import { DESIGN_SHEET, type Entry } from './design-sheet';
import type { Rubric } from './rubric';

/** One student's mark: half for the results, and half for the design. Each figure is out of 100. */
export class Mark {
  constructor(
    readonly entry: Entry,
    readonly machineScore: number | undefined,
    readonly rubric: Rubric,
    /** What else stands in the way of a grade. */
    readonly obstacles: readonly string[] = [],
  ) {}

  get student(): Student {
    return this.entry.student;
  }

  get results(): number | undefined {
    return this.entry.score ?? this.machineScore;
  }

  get design(): number {
    return (100 * this.rubric.earnedBy(this.entry.points)) / this.rubric.most;
  }

  /** Missing as long as the mark lacks anything. */
  get final(): number | undefined {
    if (this.results === undefined || this.lacks !== '') return undefined;
    const adjusted = (this.results + this.design) / 2 + (this.entry.adjustment ?? 0);
    return Math.min(Math.max(Math.round(adjusted), 0), 100);
  }

  get lacks(): string {
    const lacks = [...this.obstacles, ...this.entry.problems];
    if (this.results === undefined)
      lacks.push(`the results have no score; type one in ${DESIGN_SHEET}`);
    const blanks = this.rubric.names.filter((name) => !this.entry.points.has(name));
    if (blanks.length > 0 && this.entry.problems.length === 0) {
      lacks.push(
        `the design has no mark${this.entry.points.size > 0 ? ` for ${blanks.join(', ')}` : ''}`,
      );
    }
    return lacks.join('; ');
  }
}
