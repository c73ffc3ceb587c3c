import { Card } from '../../../solution/card';
import { Tell } from '../../../solution/commands';
import { has } from '../../classes/compiler/syntax';
import type { Attempt, Checks } from '../attempt';
import { extendsDirectly } from './shared';

const CLASS = 'TellParity';
const EXTEND = 'Import `Tell` from hanabi-oop, and write `extends Tell` here.';

export const tellParity: Checks = {
  'TellParity extends Tell'(attempt: Attempt) {
    attempt.demand(extendsDirectly(attempt, CLASS, Tell), attempt.exported(CLASS), EXTEND);
  },

  'it inherits all that Tell does'(attempt: Attempt) {
    for (const name of ['execute', 'faultIn', 'toString', 'positions']) {
      const hint = `Tell already has \`${name}\`, and it serves every hint. Delete yours, and TellParity inherits it.`;
      attempt.forbid(attempt.member(CLASS, name), hint);
    }
  },

  'subject stays protected'(attempt: Attempt) {
    const subject = attempt.placeOf(CLASS, 'subject');
    const hint =
      'Without the word `protected`, an override is public. Only Tell needs `subject`, so keep it protected.';
    attempt.demand(has(subject, 'Protected'), subject, hint);
  },

  'it passes the positions to Tell'(attempt: Attempt) {
    const positions = [...hintOf(attempt, 'odd').positions].sort().join();
    const hint = 'Call `super(positions)` in the constructor.';
    attempt.demand(positions === '1,3', attempt.exported(CLASS), hint);
  },

  'it prints like the other hints'(attempt: Attempt) {
    for (const parity of ['odd', 'even']) {
      const printed = String(hintOf(attempt, parity));
      const expected = `Tell parity ${parity} for cards 1 3`;
      const hint = `It prints "${printed}", not "${expected}".\n\`subject\` gives only the words between "Tell" and "for cards".`;
      attempt.demand(printed === expected, attempt.placeOf(CLASS, 'subject'), hint);
    }
  },

  'it matches the odd ranks, or the even ones'(attempt: Attempt) {
    for (const [parity, expected] of Object.entries({ odd: '1 3 5', even: '2 4' })) {
      const matching = Card.ALL.filter((card) => hintOf(attempt, parity).matches(card));
      const ranks = [...new Set(matching.map(({ rank }) => rank))].join(' ');
      const place = attempt.placeOf(CLASS, 'matches');
      const hint = `"${parity}" should match the ranks ${expected}, not ${ranks || 'none'}.\nThe answer depends on both \`this.parity\` and \`card.rank % 2\`, which is 0 for an even rank.`;
      attempt.demand(ranks === expected, place, hint);
      const all = Card.ALL.filter(({ rank }) => expected.includes(String(rank)));
      attempt.demand(
        matching.length === all.length,
        place,
        '`matches` must not look at the color.',
      );
    }
  },
};

function hintOf(attempt: Attempt, parity: string): Tell {
  const hint = attempt.make(CLASS, parity, [3, 1]);
  return hint instanceof Tell ? hint : attempt.fail(attempt.exported(CLASS), EXTEND);
}
