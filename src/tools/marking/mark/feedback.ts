import { stripVTControlCharacters } from 'node:util';
import { describeFailure } from '../../assignment/check/describe-failure';
import { adviceFor } from '../../assignment/check/diagnosis';
import { decisiveExcerpt } from '../../assignment/games/decisive-turn';
import { visible } from '../../support/visible';
import type { Feedback } from '../records/hand-in';
import { describeSpecs } from '../specs/spec-report';
import type { Student } from '../submissions/student';
import type { Cost } from './costs';
import type { Scorecard, Scored } from './scorecard';

const NO_SCORE = 'has no score yet, because it ';
const OVERTIME = 'it ran past its time limit, which was lengthened because the computer was busy';

/** A letter to one student. It names no other student, and no folder of the teacher's. */
export function feedbackOf({ name }: Student, card: Scorecard): Feedback {
  const asNote = (remark: string): string => `Note: ${readable(remark)}`;
  const [remarks, errors] = [card.remarks.map(asNote), typeErrorsIn(card)];
  const body =
    card.status === 'marked'
      ? describeScore(card, [...remarks, ...errors.map(asNote)])
      : [
          `Your submission ${NO_SCORE}could not be run:`,
          ...[...errors, card.reason].map(readable),
          ...remarks,
        ];
  const specs = card.evidence?.specs;
  const aboutSpecs = specs
    ? ['=== Your specs, which change no score', ...describeSpecs(specs).map(readable)]
    : [];
  return {
    text: `${[`Hanabi: feedback for ${name}`, ...body, ...aboutSpecs].join('\n\n')}\n`,
    aboutScore: card.status === 'marked' ? [scoreIn(card), outlookIn(card)] : [NO_SCORE],
  };
}

/** One line for the lecturer. */
export function noteOf(card: Scorecard, problems: readonly (string | undefined)[] = []): string {
  const parts = [
    ...(card.status === 'marked' ? faultsOf(card) : [card.reason]),
    ...card.remarks,
    card.status === 'marked' && card.usedOvertime ? OVERTIME : '',
    ...typeErrorsIn(card),
    ...problems.map((problem) => problem ?? ''),
    ...(card.evidence?.specs?.troubles ?? []).slice(0, 3).map((trouble) => `specs: ${trouble}`),
  ];
  return parts
    .filter(Boolean)
    .map((part) => readable(part).replace(/\n.*/s, ''))
    .join('; ');
}

/** If the program could not be run, they may well be the cause. */
function typeErrorsIn({ status, evidence }: Scorecard): string[] {
  const effect = status === 'marked' ? ', which change no score' : '';
  return evidence?.typeErrors ? [`type errors${effect}: ${evidence.typeErrors}`] : [];
}

function describeScore(card: Scored, remarks: string[]): string[] {
  const { program, results, slips, costs, isSlipWorst } = card;
  const parts = results.map(
    ({ part, passed }) =>
      `  ${part.name.padEnd(16)}${`${passed} of ${part.examples.length} ${part.unit}`.padEnd(19)}worth up to ${part.points} points`,
  );
  const change = `=== Change this ${isSlipWorst ? 'first' : 'too'}`;
  const advice = slips[0] && `${change}\n${adviceFor(slips)}\n${outlookIn(card)}`.trim();
  const faults = costs[0] && ['=== What costs you most', ...costs.map(describeCost)].join('\n- ');
  return [
    `${scoreIn(card)}\nWhat was run: ${program}`,
    ...(isSlipWorst ? [advice, faults] : [faults, advice]).flatMap((one) => one ?? []),
    ...remarks,
    parts.join('\n'),
    describeWorst(card),
  ];
}

function describeWorst({ failure, isSlipWorst, rules }: Scored): string {
  if (!failure) return 'Every result was right.';
  const heading = `One failure is ${failure.label}`;
  const style = { explain: !isSlipWorst, isWhole: true };
  return describeFailure(heading, failure, (run) => decisiveExcerpt(run, rules), style);
}

function scoreIn({ score }: Scored): string {
  return `Your results score ${score} of 100. Your design is marked separately.`;
}

function outlookIn({ wouldScore }: Scored): string {
  return wouldScore === undefined ? '' : `Then your score would be ${wouldScore}.`;
}

function faultsOf({ slips, wouldScore, costs, isSlipWorst, failure }: Scored): string[] {
  const outlook =
    wouldScore === undefined
      ? `${failure?.verdict}; it may not read standard input`
      : `without it the score would be ${wouldScore}`;
  const slip = slips.length > 0 ? [`slip of form (${slips.join(', ')}): ${outlook}`] : [];
  const faults = costs.map(describeCost);
  if (isSlipWorst) return [...slip, ...faults];
  return [
    ...faults.map((fault, at) => (at === 0 ? `${fault}, such as ${failure?.label}` : fault)),
    ...slip,
  ];
}

function describeCost({ fault, points }: Cost): string {
  if (points === 0) return `${fault}, but only when many games come in one input`;
  const whole = Math.max(Math.round(points), 1);
  return `${fault} in games worth ${whole} ${whole === 1 ? 'point' : 'points'}`;
}

function readable(text: string): string {
  return stripVTControlCharacters(text).split('\n').map(visible).join('\n');
}
