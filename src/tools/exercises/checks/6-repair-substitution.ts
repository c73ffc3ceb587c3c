import { ScriptedPlayer } from '../../../solution/players';
import { EndlessLoop } from '../../classes/recorder/loop-guard';
import { parseCommand } from '../../replay/parse';
import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import type { Attempt, Checks } from '../attempt';
import { checkMoveThroughSuper, gameOf } from './game';
import { extendsDirectly } from './shared';

const CLASS = 'KindPlayer';
const WRONG_HINT = 'Tell rank 1 for cards 0';
const OTHER_MOVES = ['Tell rank 1 for cards 0 1', 'Play card 0', 'Play card 2', 'Drop card 0'];

export const repairSubstitution: Checks = {
  'KindPlayer is still a ScriptedPlayer'(attempt: Attempt) {
    const hint = 'Keep `extends ScriptedPlayer`, and make that claim true.';
    attempt.demand(extendsDirectly(attempt, CLASS, ScriptedPlayer), attempt.exported(CLASS), hint);
  },

  'it accepts every command that its superclass accepts'(attempt: Attempt) {
    try {
      gameOf(attempt, CLASS).currentPlayer.move(parseCommand(WRONG_HINT));
    } catch (error) {
      if (error instanceof EndlessLoop) throw error;
      // A second move and an endless call throw too, but they have hints of their own.
      if (/Maximum call stack|seat's turn|game is over/.test(causeOf(error))) return;
      const hint =
        'A ScriptedPlayer does not throw for a wrong hint, so its callers do not expect it.\nTo refuse a command breaks the promise as much as to change it.';
      attempt.failHere(hint, error);
    }
  },

  'it carries out the command that it is given, once'(attempt: Attempt) {
    for (const line of [WRONG_HINT, ...OTHER_MOVES]) checkMoveThroughSuper(attempt, CLASS, line);
  },

  'it keeps a warning for a wrong hint, and for nothing else'(attempt: Attempt) {
    for (const line of [WRONG_HINT, ...OTHER_MOVES]) {
      const player = gameOf(attempt, CLASS).currentPlayer;
      const outcome = player.move(parseCommand(line));
      const kept = JSON.stringify(fieldOf(player, 'warnings'));
      const wanted = JSON.stringify(line === WRONG_HINT ? [String(outcome)] : []);
      const hint = `After "${line}", \`warnings\` should be ${wanted}, not ${kept}.\nAdd to it what \`faultIn\` returns, if that is not undefined.`;
      attempt.demand(kept === wanted, attempt.placeOf(CLASS, 'move'), hint);
    }
  },
};
