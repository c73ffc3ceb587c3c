import { describeExplanation } from '../classes/compiler/type-errors';
import { type Exercise, nextAmong } from './course';
import type { Assessment, Request } from './examiner';

export function describeAssessment(
  { exercise, source }: Request,
  { passed, notes, mistake }: Assessment,
): string {
  const lines = [
    `Exercise ${exercise.number}: ${exercise.title}`,
    '',
    ...passed.map((check) => `  ok    ${check}`),
  ];
  if (mistake) lines.push(`  FAIL  ${mistake.check}`);
  if (notes.length > 0) lines.push('', ...notes);
  if (!mistake) return [...lines, '', `Solved. Compare yours with ${exercise.answer}`].join('\n');

  const explanation = describeExplanation(exercise.starter, source, mistake);
  return [...lines, '', explanation, '', `Not solved yet. The task is in ${exercise.task}`].join(
    '\n',
  );
}

export function describeProgress(
  course: readonly Exercise[],
  unsolved: readonly Exercise[],
): string {
  const next = nextAmong(unsolved);
  const rows = course.map((exercise) => {
    const state = exercise === next ? 'NEXT' : unsolved.includes(exercise) ? '' : 'done';
    return `  ${state.padEnd(6)}${`${exercise.number}. ${exercise.title}`.padEnd(36)}after lesson ${exercise.lesson}`;
  });
  const advice = next
    ? `Read ${next.task}, and then run: npm run exercise watch`
    : 'All are solved.';
  return [...rows, '', advice].join('\n');
}
