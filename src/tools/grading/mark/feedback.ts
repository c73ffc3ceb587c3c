import { stripVTControlCharacters } from 'node:util';
import { visible } from '../../support/visible';
import { referenceAccount } from '../games/account';
import { describeFailure } from '../run/account';
import { adviceFor } from '../run/diagnosis';
import type { Mark, Marked } from './mark';
import type { Student } from './student';

/** A letter to one student. It names no other student, and no folder of the teacher's. */
export function feedbackOf({ name }: Student, mark: Mark): string {
  const remarks = mark.remarks.map((remark) => `Note: ${readable(remark)}`);
  const body =
    mark.status === 'marked'
      ? describeMark(mark, remarks)
      : [
          'Your submission has no score yet, because it could not be run:',
          readable(mark.reason),
          ...remarks,
        ];
  return `${[`Hanabi: feedback for ${name}`, ...body].join('\n\n')}\n`;
}

/** One line for the lecturer. */
export function noteOf(mark: Mark): string {
  const parts = [mark.status === 'marked' ? faultOf(mark) : mark.reason, ...mark.remarks];
  return parts
    .filter(Boolean)
    .map((part) => readable(part).replace(/\n.*/s, ''))
    .join('; ');
}

function describeMark(
  { program, score, results, slips, wouldScore, failure }: Marked,
  remarks: string[],
): string[] {
  const parts = results.map(
    ({ part, passed, total }) =>
      `  ${part.name.padEnd(16)}${`${passed} of ${total} ${part.isUnseen ? 'games' : 'cases'}`.padEnd(19)}worth up to ${part.points} points`,
  );
  const outlook = wouldScore === undefined ? '' : `\nThen your score would be ${wouldScore}.`;
  return [
    `Your results score ${score} of 100. Your design is marked separately.\nWhat was run: ${program}`,
    ...remarks,
    ...(slips.length > 0 ? [`=== Change this first\n${adviceFor(slips)}${outlook}`] : []),
    parts.join('\n'),
    failure
      ? describeFailure(failure.label, failure, referenceAccount, {
          explain: slips.length === 0,
          isWhole: true,
        })
      : 'Every result was right.',
  ];
}

function faultOf({ slips, wouldScore, failure }: Marked): string {
  if (slips.length === 0)
    return failure ? `first failure: ${failure.verdict} on ${failure.label}` : '';
  const outlook =
    wouldScore === undefined
      ? `${failure?.verdict}; it may not read standard input`
      : `without it the score would be ${wouldScore}`;
  return `slip of form (${slips.join(', ')}): ${outlook}`;
}

function readable(text: string): string {
  return stripVTControlCharacters(text).split('\n').map(visible).join('\n');
}
