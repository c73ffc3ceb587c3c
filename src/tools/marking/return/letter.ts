import type { Mark } from './mark';
import type { LineRemark } from './remarks';

/** What a student is told about their mark. */
export class Letter {
  constructor(
    readonly mark: Mark,
    /** What the machine wrote about the results, as the lecturer may have edited it. */
    readonly feedback: string,
    readonly remarks: readonly LineRemark[] = [],
  ) {}

  toString(): string {
    const { student, final, results, entry } = this.mark;
    const comment = entry.cells.get('comment');
    const paragraphs = [
      `Hanabi: the mark of ${student.name}`,
      `Your mark is ${final ?? '?'} of 100. Your results and your design each give half of it.`,
      `Results: ${results ?? '?'} of 100.${entry.score === undefined ? '' : ' Your teacher has set this in place of the score below.'}`,
      this.#aboutDesign(),
      entry.adjustment &&
        `Adjustment: ${entry.adjustment > 0 ? '+' : ''}${entry.adjustment}, which is part of your mark. Reason: ${entry.cells.get('reason')}`,
      comment && `Comment: ${comment}`,
      this.remarks.length > 0 && '=== About your code',
      ...this.remarks.map(
        ({ file, line, code, remark }) => `${file}, line ${line}:\n    ${code}\n${remark}`,
      ),
      this.feedback && `=== About your results\n\n${this.feedback.trimEnd()}`,
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  }

  #aboutDesign(): string {
    const { rubric, entry } = this.mark;
    const total = `Design: ${rubric.earnedBy(entry.points)} of ${rubric.most}.`;
    return [total, ...rubric.describe(entry.points)].join('\n  ');
  }
}
