import { parseCommand } from '../../replay/parse';
import { fieldOf } from '../../support/fields';
import type { Attempt, Checks } from '../attempt';
import { checkMoveThroughSuper, gameOf } from './game';

const CLASS = 'CountingPlayer';

export const countRisks: Checks = {
  'CountingPlayer overrides move'(attempt: Attempt) {
    const hint = 'Add `override move(cmd: Command): Outcome` to this class, with a body.';
    attempt.demand(attempt.member(CLASS, 'move'), attempt.exported(CLASS), hint);
  },

  'it leaves the move to super.move, once'(attempt: Attempt) {
    for (const line of ['Play card 0', 'Play card 4', 'Drop card 0']) {
      checkMoveThroughSuper(attempt, CLASS, line);
    }
  },

  'it does not count a hint, a safe play or a failed play'(attempt: Attempt) {
    const moves = ['Tell rank 1 for cards 0 1', 'Play card 0', 'Play card 4'];
    const advice = 'Count a move only if the `isRisky` of its outcome is true.';
    checkCounts(attempt, moves, '0 and 0', advice);
  },

  'it counts its own risky plays'(attempt: Attempt) {
    const advice = 'Add one to `this.riskyPlays` for each risky outcome, before you return.';
    checkCounts(attempt, ['Play card 0', 'Play card 0', 'Play card 0'], '2 and 1', advice);
  },
};

function checkCounts(attempt: Attempt, moves: string[], expected: string, advice: string): void {
  const game = gameOf(attempt, CLASS);
  const players = [game.currentPlayer, game.nextPlayer];
  for (const move of moves) game.takeTurn(parseCommand(move));
  const counts = players.map((player) => fieldOf(player, 'riskyPlays')).join(' and ');
  const hint = `After "${moves.join(', ')}", the counts should be ${expected}, not ${counts}.\n${advice}`;
  attempt.demand(counts === expected, attempt.placeOf(CLASS, 'move'), hint);
}
