import { type Attempt, call, type Checks } from '../attempt';
import { extendsDirectly } from './shared';

const MESSAGES = ['Hello', 'STOP!', '', 'Hello', 'Oh! I see', 'go!'];

export const keepThePromise: Checks = {
  'Inbox keeps its promises'(attempt: Attempt) {
    checkContract(attempt, 'Inbox');
  },

  'CalmInbox keeps them too'(attempt: Attempt) {
    const hint = 'The mail program wants an Inbox. Keep `extends Inbox`.';
    attempt.demand(
      extendsDirectly(attempt, 'CalmInbox', attempt.value('Inbox')),
      attempt.exported('CalmInbox'),
      hint,
    );
    checkContract(attempt, 'CalmInbox');
  },

  'it counts the messages that shout'(attempt: Attempt) {
    const inbox = attempt.make('CalmInbox');
    for (const message of MESSAGES) call(inbox, 'add', message);
    const shouts = call(inbox, 'shouts');
    const hint = `Two of ${JSON.stringify(MESSAGES)} end in "!", but shouts() gives ${String(shouts)}.`;
    attempt.demand(shouts === 2, attempt.placeOf('CalmInbox', 'add'), hint);
  },
};

function checkContract(attempt: Attempt, name: string): void {
  const [inbox, add] = [attempt.make(name), attempt.placeOf(name, 'add')];
  MESSAGES.forEach((message, earlier) => {
    const count = call(inbox, 'add', message);
    const [kept, given] = [call(inbox, 'all'), MESSAGES.slice(0, earlier + 1)].map((all) =>
      JSON.stringify(all),
    );
    attempt.demand(
      kept === given,
      add,
      `An Inbox keeps each message, just as it is. This one was given ${given}, and holds ${kept}.`,
    );
    attempt.demand(
      count === earlier + 1,
      add,
      `\`add\` returns how many messages there are now. That is ${earlier + 1}, and not ${String(count)}.`,
    );
  });
}
