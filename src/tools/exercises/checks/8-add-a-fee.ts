import { fieldOf } from '../../support/fields';
import { type Attempt, call, type Checks } from '../attempt';
import { extendsDirectly, spying } from './shared';

export const addAFee: Checks = {
  'Account still takes no fee'(attempt: Attempt) {
    const account = attempt.make('Account', 10);
    const seen = [
      call(account, 'withdraw', 10),
      call(account, 'withdraw', 1),
      call(account, 'balance'),
    ];
    attempt.demand(
      seen.join() === 'true,false,0',
      attempt.placeOf('Account', 'withdraw'),
      'Leave Account as it was.',
    );
    attempt.demand(
      extendsDirectly(attempt, 'FeeAccount', attempt.value('Account')),
      attempt.exported('FeeAccount'),
      'A FeeAccount is a kind of Account. Keep `extends Account`.',
    );
  },

  'a withdrawal costs 1 more'(attempt: Attempt) {
    checkWithdrawals(attempt, [4], 'true', 5);
    checkWithdrawals(attempt, [4, 4], 'true', 0);
  },

  'if the money is not enough for both, nothing is taken'(attempt: Attempt) {
    checkWithdrawals(attempt, [10], 'false', 10);
    checkWithdrawals(attempt, [4, 20], 'false', 5);
  },

  'each account counts its own fees'(attempt: Attempt) {
    const accounts = [attempt.make('FeeAccount', 10), attempt.make('FeeAccount', 10)];
    for (const amount of [1, 50, 2]) call(accounts[0], 'withdraw', amount);
    const fees = accounts.map((account) => call(account, 'fees')).join(' and ');
    const hint = `One account has made two withdrawals, and a third has failed. Another has made none. Their fees should be 2 and 0, not ${fees}.`;
    attempt.demand(fees === '2 and 0', attempt.placeOf('FeeAccount', 'fees'), hint);
  },

  'Account.withdraw does the work'(attempt: Attempt) {
    const account = attempt.make('FeeAccount', 10);
    const above = fieldOf(attempt.value('Account'), 'prototype') ?? {};
    let isUsed = false;
    const note = (proceed: () => unknown): unknown => ((isUsed = true), proceed());
    spying(above, 'withdraw', note, () => call(account, 'withdraw', 1));
    const hint =
      'This repeats what Account.withdraw does. If the bank changes that, your class will be wrong.\nCall it with `super`.';
    attempt.demand(isUsed, attempt.placeOf('FeeAccount', 'withdraw'), hint);
  },
};

function checkWithdrawals(
  attempt: Attempt,
  amounts: readonly number[],
  answer: string,
  balance: number,
): void {
  const account = attempt.make('FeeAccount', 10);
  const last = String(amounts.map((amount) => call(account, 'withdraw', amount)).at(-1));
  const left = String(call(account, 'balance'));
  const calls = amounts.map((amount) => `withdraw(${amount})`).join(', and then ');
  const hint = `A FeeAccount of 10 does ${calls}. That should return ${answer} and leave ${balance}. Yours returns ${last} and leaves ${left}.`;
  attempt.demand(
    last === answer && left === String(balance),
    attempt.placeOf('FeeAccount', 'withdraw'),
    hint,
  );
}
