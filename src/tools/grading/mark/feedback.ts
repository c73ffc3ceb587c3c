import { referenceAccount } from '../games/account';
import { describeFailure } from '../run/account';
import { adviceFor } from '../run/diagnosis';
import { visible } from '../../support/visible';
import type { Mark, Marked } from './mark';
import type { Submission } from './submissions';

/** A letter to one student. It names no other student, and no folder of the teacher's. */
export function feedbackOf({ name }: Submission, mark: Mark): string {
  const body =
    mark.status === 'marked'
      ? describeMark(mark)
      : [
          'Your submission has no score yet, because it could not be run:',
          mark.reason.split('\n').map(visible).join('\n'),
        ];
  return `${[`Hanabi: feedback for ${name}`, ...body].join('\n\n')}\n`;
}

/** A file name for each student that is legal on every system, and differs from all the others. */
export function feedbackFilesFor(submissions: readonly Submission[]): string[] {
  const taken = new Set<string>();
  return submissions.map(({ name, id }) => {
    const stem = `${name.slice(0, 80)} ${id}`
      .trim()
      .replace(/[<>:"/\\|?*\p{Cc}]|^(?=(con|nul|aux|prn|com\d|lpt\d)(\.|$))/giu, '_');
    let unique = stem;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem} (${copy})`;
    taken.add(unique.toLowerCase());
    return `feedback/${unique}.txt`;
  });
}

function describeMark({ program, score, results, slips, wouldScore, failure }: Marked): string[] {
  const parts = results.map(
    ({ part, passed, total }) =>
      `  ${part.name.padEnd(16)}${`${passed} of ${total} ${part.isUnseen ? 'games' : 'cases'}`.padEnd(19)}worth up to ${part.points} points`,
  );
  const outlook = wouldScore === undefined ? '' : `\nThen your score would be ${wouldScore}.`;
  return [
    `Your results score ${score} of 100. Your design is marked separately.\nWhat was run: ${program}`,
    ...(slips.length > 0 ? [`=== Change this first\n${adviceFor(slips)}${outlook}`] : []),
    parts.join('\n'),
    failure
      ? describeFailure(failure, referenceAccount, { explain: slips.length === 0 })
      : 'Every result was right.',
  ];
}
