import { stripVTControlCharacters } from 'node:util';
import { describeFailure } from '../../assignment/check/describe-failure';
import { adviceFor } from '../../assignment/check/diagnosis';
import { decisiveExcerpt } from '../../assignment/games/decisive-turn';
import { visible } from '../../support/visible';
import type { Student } from '../submissions/student';
import type { Scorecard, Scored } from './scorecard';

/** A letter to one student. It names no other student, and no folder of the teacher's. */
export function feedbackOf({ name }: Student, card: Scorecard): string {
  const remarks = card.remarks.map((remark) => `Note: ${readable(remark)}`);
  const body =
    card.status === 'marked'
      ? describeScore(card, remarks)
      : [
          'Your submission has no score yet, because it could not be run:',
          readable(card.reason),
          ...remarks,
        ];
  return `${[`Hanabi: feedback for ${name}`, ...body].join('\n\n')}\n`;
}

/** One line for the lecturer. */
export function noteOf(card: Scorecard): string {
  const parts = [card.status === 'marked' ? faultOf(card) : card.reason, ...card.remarks];
  return parts
    .filter(Boolean)
    .map((part) => readable(part).replace(/\n.*/s, ''))
    .join('; ');
}

function describeScore(
  { program, score, results, slips, wouldScore, failure }: Scored,
  remarks: string[],
): string[] {
  const parts = results.map(
    ({ part, passed }) =>
      `  ${part.name.padEnd(16)}${`${passed} of ${part.examples.length} ${part.unit}`.padEnd(19)}worth up to ${part.points} points`,
  );
  const outlook = wouldScore === undefined ? '' : `\nThen your score would be ${wouldScore}.`;
  return [
    `Your results score ${score} of 100. Your design is marked separately.\nWhat was run: ${program}`,
    ...remarks,
    ...(slips.length > 0 ? [`=== Change this first\n${adviceFor(slips)}${outlook}`] : []),
    parts.join('\n'),
    failure
      ? describeFailure(failure.label, failure, decisiveExcerpt, {
          explain: slips.length === 0,
          isWhole: true,
        })
      : 'Every result was right.',
  ];
}

function faultOf({ slips, wouldScore, failure }: Scored): string {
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
