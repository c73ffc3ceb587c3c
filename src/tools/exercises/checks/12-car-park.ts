// The design is the student's own, so only what the program does is checked.
import { lineOf } from '../../classes/compiler/syntax';
import { kindTestsIn } from '../../classes/design/findings/asks-kind';
import { Hierarchy } from '../../classes/design/hierarchy';
import type { Attempt, Checks } from '../attempt';

const SECOND_DEMAND = `The owner is pleased, and now asks for three more things.
1. Vans may come too. A van pays 3 for each hour, but never more than 20.
2. metres(lines) returns how much room the visitors need together.
   A car needs 5 metres, a bike 1, a bus 12 and a van 7.
3. ticket(line) returns where to park, and the fee. For 'car 3' that is 'ground floor: 6'.
   A bike goes to the 'shed', and a bus to the 'yard'. A car or a van goes to the 'ground floor'.
   But if it stays more than 8 hours, a car goes to the 'roof', and a van to the 'yard'.
`;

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
    attempt.notes.push(SECOND_DEMAND);
  },

  'the owner has got metres and ticket'(attempt: Attempt) {
    for (const name of ['metres', 'ticket']) attempt.value(name);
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
    const [first] = kindTestsIn(new Hierarchy(attempt.program, [attempt.tree]));
    const advice = 'A fifth kind would mean an edit there. Could the object answer instead?';
    const finding = first
      ? [`${first.kind}, line ${lineOf(first.node)}: ${first.sentence}`, advice, '']
      : [];
    attempt.notes.splice(0, Infinity, ...finding);
  },
};

function expectOf(attempt: Attempt, name: string, given: unknown, expected: unknown): void {
  const asked = `${name}(${JSON.stringify(given)})`;
  const answer = attempt.value(name)(given);
  const hint = `${asked} should be ${JSON.stringify(expected)}, not ${typeof answer === 'string' ? JSON.stringify(answer) : String(answer)}.`;
  attempt.demand(answer === expected, attempt.exported(name), hint);
}
