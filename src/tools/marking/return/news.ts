import { labelOf } from '../records/entry';
import type { Letter } from './letter';

/** What the lecturer should hear about one student, beside the grade. */
export function newsOf({ mark: { record, student, final }, isFileMissing }: Letter): string[] {
  const { returned, notices } = record.data;
  const kept = record.kept.map(({ field }) => field);
  const news = [
    returned?.lastFinal !== undefined &&
      ![returned.final, returned.lastFinal].includes(final) &&
      `${returned.lastFinal} → ${final ?? 'no grade'}`,
    ...notices,
    kept.length > 0 && `kept from the earlier work: ${kept.join(', ')}`,
    ...record.remarks
      .filter(({ work }) => work !== record.work)
      .map(
        (remark) =>
          `${labelOf(remark)} is not in the letter, since its line is gone; you can confirm it at the desk`,
      ),
    isFileMissing &&
      `${record.handIn.feedback?.file} is missing${record.handIn.feedback?.text ? ', so the letter has the feedback as mark wrote it' : ''}`,
  ];
  return news.flatMap((sentence) => (sentence ? `${student.name}: ${sentence}` : []));
}
