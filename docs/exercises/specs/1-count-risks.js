const { parseCommand } = require('hanabi-oop');
const { checkMoveThroughSuper, exported, gameOf, member, placeOf } = require('./support');

const DECK = 'R1 G1 B5 B5 B5 Y1 W1 B5 B5 B5 R5 R5 R5 R5';

function expectCounts(attempt, moves, expected, advice) {
  const game = gameOf(attempt.exports.CountingPlayer, DECK);
  const players = [game.currentPlayer, game.nextPlayer];
  for (const move of moves) game.takeTurn(parseCommand(move));
  const counts = players.map(({ riskyPlays }) => riskyPlays).join(' and ');
  if (counts === expected) return;
  attempt.fail(
    placeOf(attempt, 'CountingPlayer', 'move'),
    `After "${moves.join(', ')}", the counts should be ${expected}, not ${counts}.\n${advice}`,
  );
}

module.exports = {
  'CountingPlayer overrides move'(attempt) {
    if (member(attempt, 'CountingPlayer', 'move')) return;
    attempt.fail(
      exported(attempt, 'CountingPlayer'),
      'Add `override move(cmd: Command): Outcome` to this class, with a body.',
    );
  },

  'it leaves the move to super.move, once'(attempt) {
    for (const line of ['Play card 0', 'Play card 4', 'Drop card 0'])
      checkMoveThroughSuper(attempt, 'CountingPlayer', DECK, line);
  },

  'it does not count a hint, a safe play or a failed play'(attempt) {
    expectCounts(
      attempt,
      ['Tell rank 1 for cards 0 1', 'Play card 0', 'Play card 4'],
      '0 and 0',
      'Count a move only if the `isRisky` of its outcome is true.',
    );
  },

  'it counts its own risky plays'(attempt) {
    expectCounts(
      attempt,
      Array(3).fill('Play card 0'),
      '2 and 1',
      'Add one to `this.riskyPlays` for each risky outcome, before you return.',
    );
  },
};
