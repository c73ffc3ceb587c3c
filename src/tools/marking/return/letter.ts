import type { Remark } from '../records/entry';
import { feedbackIn, legible } from '../records/work-copy';
import type { Mark } from './mark';

/** What a student is told about their mark. */
export class Letter {
  /** The feedback file, which the lecturer may have edited. If it is gone, the record has the text. */
  readonly #fromFile: string | undefined;

  constructor(
    readonly mark: Mark,
    folder: string,
  ) {
    this.#fromFile = feedbackIn(folder, mark.record.handIn.feedback?.file ?? '');
  }

  get isFileMissing(): boolean {
    return this.#fromFile === undefined && !!this.mark.record.handIn.feedback?.file;
  }

  toString(): string {
    const { record, student, final, results, adjustment, isScoreSetByTeacher } = this.mark;
    const [comment, feedback] = [record.textOf('comment'), this.#aboutResults()];
    const remarks = record.remarks.filter(({ work }) => work === record.work);
    const paragraphs = [
      `Hanabi: the mark of ${student.name}`,
      `Your mark is ${final ?? '?'} of 100. ${this.mark.scheme.shares}`,
      `Results: ${results ?? '?'} of 100.${isScoreSetByTeacher ? ' Your teacher has set this score.' : ''}`,
      this.#aboutDesign(),
      adjustment &&
        `Adjustment: ${adjustment > 0 ? '+' : ''}${adjustment}, which is part of your mark. Reason: ${record.textOf('reason')}`,
      comment && `Comment: ${comment}`,
      remarks.length > 0 && '=== About your code',
      ...remarks.map(describeRemark),
      feedback && `=== About your results\n\n${feedback}`,
    ];
    return legible(`${paragraphs.filter(Boolean).join('\n\n')}\n`);
  }

  #aboutDesign(): string {
    const { scheme, points } = this.mark;
    const total = `Design: ${scheme.earnedBy(points)} of ${scheme.most}.`;
    return [total, ...scheme.describe(points)].join('\n  ');
  }

  #aboutResults(): string {
    const { text = '', aboutScore = [] } = this.mark.record.handIn.feedback ?? {};
    let feedback = this.#fromFile ?? text;
    for (const words of this.mark.isScoreSetByTeacher ? aboutScore.filter(Boolean) : [])
      feedback = feedback.replace(`${words}\n`, '').replace(words, '');
    return feedback.trimEnd();
  }
}

function describeRemark({ line, value, work }: Remark): string {
  const where = line.work === work ? '' : ' of your earlier work';
  return `${line.file}, line ${line.number}${where}:\n    ${line.code}\n${value}`;
}
