import ts from 'typescript';
import { findAll } from '../../classes/compiler/syntax';
import { type Call, listen } from '../../classes/recorder/probe';
import { CautiousPlayer } from '../../players/cautious-player';
import { isStrategy, type Strategy } from '../../players/computer-player';
import { shuffledDecks } from '../../players/decks';
import { isBadCommand } from '../../players/faults';
import { RecklessPlayer } from '../../players/reckless-player';
import { simulate } from '../../players/simulation';
import type { Statistics } from '../../players/statistics';
import { ThoroughPlayer } from '../../players/thorough-player';
import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import { type Attempt, type Checks, Shortfall } from '../attempt';

const CLASS = 'MyPlayer';
const GAMES = 300;
const MARGIN = 0.5;

/** Each strategy is simulated once, however many checks or attempts ask for it. */
const simulations = new WeakMap<Strategy, Promise<Statistics>>();

export const beatCautious: Checks = {
  'MyPlayer does not use ThoroughPlayer'(attempt: Attempt) {
    const use = findAll(attempt.tree, ts.isIdentifier).findLast(
      (name) => attempt.checker.getTypeAtLocation(name).getSymbol()?.name === 'ThoroughPlayer',
    );
    const hint =
      'That would be the work of ThoroughPlayer, not yours. Start from the steps of CautiousPlayer.';
    attempt.forbid(use, hint);
  },

  'it overrides only decide'(attempt: Attempt) {
    for (const name of ['choose', 'move', 'query']) {
      const hint = `Leave \`${name}\` to the superclass. Its template method calls your \`decide\`.`;
      attempt.forbid(attempt.member(CLASS, name), hint);
    }
  },

  async 'it finishes 300 games'(attempt: Attempt) {
    let bad: Call | undefined;
    const stopListening = listen({
      leave: (call) => (bad ??= isBadCommand(call.value) ? call : undefined),
    });
    await statisticsOf(strategyIn(attempt))
      .finally(stopListening)
      .catch((error: unknown) => {
        if (bad) {
          const advice = String(bad.value).includes('-1')
            ? '\n`findIndex` and `indexOf` give -1 when they find nothing.'
            : '';
          throw new Shortfall(
            `This returns "${String(bad.value)}", which is no move. ${causeOf(fieldOf(error, 'cause'))}${advice}`,
            bad.line,
          );
        }
        if (!causeOf(error).includes('without a draw')) throw error;
        const hint =
          'Both players hint for ever. Hint only at a card that the partner does not know yet, and else drop.';
        attempt.fail(attempt.placeOf(CLASS, 'decide'), hint);
      });
  },

  async 'it never makes a risky play'(attempt: Attempt) {
    const { riskyPlays } = await statisticsOf(strategyIn(attempt));
    const hint = `It made ${riskyPlays} risky plays. Play a card only if \`knowledge.isSafeOn(table)\`.`;
    attempt.demand(riskyPlays === 0, attempt.placeOf(CLASS, 'decide'), hint);
  },

  async 'it scores half a card more than CautiousPlayer'(attempt: Attempt) {
    attempt.notes.push(`Mean cards on the same ${GAMES} decks:`);
    for (const strategy of [RecklessPlayer, CautiousPlayer, ThoroughPlayer, strategyIn(attempt)]) {
      const { mean } = await statisticsOf(strategy);
      attempt.notes.push(`  ${strategy.name.padEnd(16)}${mean.toFixed(2).padStart(5)}`);
    }
    const mine = (await statisticsOf(strategyIn(attempt))).mean;
    const cautious = (await statisticsOf(CautiousPlayer)).mean;
    const advice =
      mine < cautious - MARGIN
        ? 'Begin with the three steps of CautiousPlayer: play what is safe, hint at what fits, drop.'
        : 'It takes two changes together. Before you drop, hint until your partner knows every card exactly.\nThen drop a card whose candidates are all on the table, if you have one.';
    const hint = `It needs a mean of ${(cautious + MARGIN).toFixed(2)}.\n${advice}`;
    attempt.demand(mine >= cautious + MARGIN, attempt.placeOf(CLASS, 'decide'), hint);
  },
};

function strategyIn(attempt: Attempt): Strategy {
  const kind: unknown = attempt.value(CLASS);
  return isStrategy(kind)
    ? kind
    : attempt.fail(attempt.exported(CLASS), 'Keep `extends ComputerPlayer`.');
}

function statisticsOf(strategy: Strategy): Promise<Statistics> {
  const statistics = simulations.get(strategy) ?? simulate(strategy, shuffledDecks(GAMES, 1));
  simulations.set(strategy, statistics);
  return statistics;
}
