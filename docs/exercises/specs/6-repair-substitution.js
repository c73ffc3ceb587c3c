const { parseCommand, ScriptedPlayer } = require('hanabi-oop');
const { checkMoveThroughSuper, exported, gameOf, placeOf } = require('./support');

const DECK = 'R1 G2 B5 B5 B5 Y1 W1 B5 B5 B5 R5 R5 R5 R5';
const [RIGHT_HINT, WRONG_HINT] = ['Tell rank 1 for cards 0 1', 'Tell rank 1 for cards 0'];

module.exports = {
  'KindPlayer is still a ScriptedPlayer'(attempt) {
    const declaration = exported(attempt, 'KindPlayer');
    if (!(attempt.exports.KindPlayer.prototype instanceof ScriptedPlayer))
      attempt.fail(declaration, 'Keep `extends ScriptedPlayer`, and make that claim true.');
  },

  'it accepts every command that its superclass accepts'(attempt) {
    try {
      gameOf(attempt.exports.KindPlayer, DECK).currentPlayer.move(parseCommand(WRONG_HINT));
    } catch (error) {
      // A second move and an endless call throw too, but they have hints of their own.
      if (/Maximum call stack|seat's turn|game is over/.test(error.message)) return;
      attempt.failAt(
        error,
        'A ScriptedPlayer does not throw for a wrong hint, so its callers do not expect it.\nTo refuse a command breaks the promise as much as to change it.',
      );
    }
  },

  'it carries out the command that it is given, once'(attempt) {
    for (const line of [WRONG_HINT, RIGHT_HINT, 'Play card 0', 'Play card 1', 'Drop card 0'])
      checkMoveThroughSuper(attempt, 'KindPlayer', DECK, line);
  },

  'it keeps a warning for a wrong hint, and for nothing else'(attempt) {
    const expected = {
      [WRONG_HINT]: ['The hint is wrong: it should be for cards 0 1.'],
      [RIGHT_HINT]: [],
      'Play card 1': [],
    };
    for (const [line, warnings] of Object.entries(expected)) {
      const player = gameOf(attempt.exports.KindPlayer, DECK).currentPlayer;
      player.move(parseCommand(line));
      const [kept, wanted] = [player.warnings, warnings].map((list) => JSON.stringify(list));
      if (kept === wanted) continue;
      attempt.fail(
        placeOf(attempt, 'KindPlayer', 'move'),
        `After "${line}", \`warnings\` should be ${wanted}, not ${kept}.\nAdd to it what \`faultIn\` returns, if that is not undefined.`,
      );
    }
  },
};
