const ts = require('typescript');
const {
  CautiousPlayer,
  RecklessPlayer,
  shuffledDecks,
  simulate,
  ThoroughPlayer,
} = require('hanabi-oop');
const { findAll, member, placeOf } = require('./support');

const DECKS = [...shuffledDecks(300, 1)];
const MARGIN = 0.5;

/** Each strategy is simulated once, however many checks or attempts ask for it. */
const simulations = new WeakMap();
function statisticsOf(strategy) {
  if (!simulations.has(strategy)) simulations.set(strategy, simulate(strategy, DECKS));
  return simulations.get(strategy);
}

const decide = (attempt) => placeOf(attempt, 'MyPlayer', 'decide');

module.exports = {
  'MyPlayer does not use ThoroughPlayer'(attempt) {
    const isThorough = (name) =>
      attempt.checker.getTypeAtLocation(name).symbol?.name === 'ThoroughPlayer';
    const use = findAll(attempt.tree, ts.isIdentifier).findLast(isThorough);
    if (use)
      attempt.fail(
        use,
        'That would be the work of ThoroughPlayer, not yours. Start from the steps of CautiousPlayer.',
      );
  },

  'it overrides only decide'(attempt) {
    for (const name of ['choose', 'move', 'query']) {
      const method = member(attempt, 'MyPlayer', name);
      if (method)
        attempt.fail(
          method,
          `Leave \`${name}\` to the superclass. Its template method calls your \`decide\`.`,
        );
    }
  },

  async 'it finishes 300 games'(attempt) {
    await statisticsOf(attempt.exports.MyPlayer).catch((error) => {
      if (!error.message.includes('without a draw')) throw error;
      attempt.fail(
        decide(attempt),
        'Both players hint for ever. Hint only at a card that the partner does not know yet, and else drop.',
      );
    });
    attempt.notes.push(`Mean cards on the same ${DECKS.length} decks:`);
    for (const strategy of [
      RecklessPlayer,
      CautiousPlayer,
      ThoroughPlayer,
      attempt.exports.MyPlayer,
    ]) {
      attempt.notes.push(
        `  ${strategy.name.padEnd(16)}${(await statisticsOf(strategy)).mean.toFixed(2).padStart(5)}`,
      );
    }
  },

  async 'it never makes a risky play'(attempt) {
    const { riskyPlays } = await statisticsOf(attempt.exports.MyPlayer);
    if (riskyPlays > 0)
      attempt.fail(
        decide(attempt),
        `It made ${riskyPlays} risky plays. Play a card only if \`knowledge.isSafeOn(table)\`.`,
      );
  },

  async 'it scores half a card more than CautiousPlayer'(attempt) {
    const [mine, cautious] = await Promise.all(
      [attempt.exports.MyPlayer, CautiousPlayer].map(statisticsOf),
    );
    if (mine.mean >= cautious.mean + MARGIN) return;
    const advice =
      mine.mean < cautious.mean
        ? 'Begin with the three steps of CautiousPlayer: play what is safe, hint at what fits, drop.'
        : 'Now improve the drop: prefer a card whose candidates are all on the table. More hints help to find one.';
    attempt.fail(
      decide(attempt),
      `It needs a mean of ${(cautious.mean + MARGIN).toFixed(2)}.\n${advice}`,
    );
  },
};
