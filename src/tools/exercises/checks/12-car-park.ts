// The design is the student's own, so only what the program does is checked.
import ts from 'typescript';
import { findAll, lineOf } from '../../classes/compiler/syntax';
import { kindTestsIn } from '../../classes/design/findings/asks-kind';
import { Hierarchy } from '../../classes/design/hierarchy';
import type { Attempt, Checks } from '../attempt';

const FEES = {
  'car 3': 6,
  'car 10': 20,
  'bike 1': 0,
  'bike 2': 0,
  'bike 5': 3,
  'bus 1': 15,
  'bus 4': 30,
};
const TICKETS = {
  'car 8': 'ground floor: 16',
  'car 9': 'roof: 18',
  'bike 9': 'shed: 7',
  'bus 2': 'yard: 20',
  'van 8': 'ground floor: 20',
  'van 9': 'yard: 20',
};

export const carPark: Checks = {
  'income knows cars, bikes and buses'(attempt: Attempt) {
    for (const [line, fee] of Object.entries(FEES)) expectOf(attempt, 'income', [line], fee);
    expectOf(attempt, 'income', ['car 3', 'bike 5', 'bus 1', 'car 3'], 30);
    expectOf(attempt, 'income', [], 0);
  },

  'there are functions for the second demand'(attempt: Attempt) {
    const hint =
      '`income` works, and the owner now asks for more. Read "The second demand" in the task.\nIt needs `export function metres` and `export function ticket`.';
    attempt.demand(attempt.exports('metres') && attempt.exports('ticket'), undefined, hint);
  },

  'income knows vans'(attempt: Attempt) {
    expectOf(attempt, 'income', ['van 6'], 18);
    expectOf(attempt, 'income', ['van 7', 'car 1'], 22);
  },

  'metres adds up the room'(attempt: Attempt) {
    for (const [kind, metres] of Object.entries({ car: 5, bike: 1, bus: 12, van: 7 }))
      expectOf(attempt, 'metres', [`${kind} 2`], metres);
    expectOf(attempt, 'metres', ['car 3', 'van 1', 'car 9'], 17);
  },

  'ticket says where to park'(attempt: Attempt) {
    for (const [line, ticket] of Object.entries(TICKETS)) expectOf(attempt, 'ticket', line, ticket);
    const question = questionIn(attempt);
    if (question)
      attempt.notes.push(
        question,
        'A fifth kind would mean an edit there. Could each kind be a class, which answers for itself?',
        '',
      );
  },
};

/** Where the program asks for a visitor's kind. One place must, to read the line. */
function questionIn({ program, tree }: Attempt): string | undefined {
  const [first] = kindTestsIn(new Hierarchy(program, [tree]));
  if (first)
    return `Line ${lineOf(first.node)} asks for the kind (${first.kind}): ${first.sentence}`;
  const lines = findAll(tree, ts.isStringLiteralLike)
    .filter(
      ({ text, parent }) =>
        text === 'bike' && (ts.isBinaryExpression(parent) || ts.isCaseClause(parent)),
    )
    .map(lineOf);
  return lines.length > 1
    ? `Lines ${lines.join(', ')} each ask whether the visitor is a bike.`
    : undefined;
}

function expectOf(attempt: Attempt, name: string, given: unknown, expected: unknown): void {
  const asked = `${name}(${JSON.stringify(given)})`;
  const answer = attempt.value(name)(given);
  const hint = `${asked} should be ${JSON.stringify(expected)}, not ${typeof answer === 'string' ? JSON.stringify(answer) : String(answer)}.`;
  attempt.demand(answer === expected, attempt.exported(name), hint);
}
