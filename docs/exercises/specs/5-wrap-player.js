const { CautiousPlayer, DropCard, GameController, parseDeck, Player } = require('hanabi-oop');
const { exported, forbidAskingForClass, placeOf, spying } = require('./support');

/** A game between two wrapped players, and the first of the players inside. */
function wrapTwo(attempt) {
  exported(attempt, 'withLog');
  const inners = [];
  const create = attempt.exports.withLog((board, seat) => {
    inners.push(new CautiousPlayer('cautious', board, seat));
    return inners.at(-1);
  });
  const game = new GameController(
    parseDeck('R1 R2 R3 R4 R5 G1 G2 G3 G4 G5 B1 B2 B3 B4'),
    create,
    create,
  );
  if (inners.length !== 2)
    attempt.fail(
      exported(attempt, 'withLog'),
      'Call `create(board, seat)` once, and wrap the player that it gives.',
    );
  return { game, wrapper: game.currentPlayer, inner: inners[0] };
}

function checkForwards(attempt, name, ...args) {
  const { wrapper, inner } = wrapTwo(attempt);
  const answers = [];
  function spy(proceed) {
    if (answers.length > 0)
      attempt.failHere(
        `This calls \`${name}\` on the wrapped player a second time. Call it once, and keep the result.`,
      );
    answers.push(proceed());
    return answers[0];
  }
  const returned = spying(inner, name, spy, () => wrapper[name](...args));
  const place = placeOf(attempt, 'LoggingPlayer', name);
  if (answers.length === 0)
    attempt.fail(
      place,
      `The wrapped player's \`${name}\` is never called, so whatever it adds is lost.\nOverride \`${name}\`, and call it on the wrapped player.`,
    );
  if (returned !== answers[0])
    attempt.fail(place, `Return what the wrapped player's \`${name}\` returned.`);
}

module.exports = {
  'LoggingPlayer extends Player itself'(attempt) {
    const declaration = exported(attempt, 'LoggingPlayer');
    if (Object.getPrototypeOf(attempt.exports.LoggingPlayer) === Player) return;
    attempt.fail(
      declaration,
      'A wrapper may hold any kind of player, so it is not one of those kinds. Write `extends Player`.',
    );
  },

  'it never asks what kind of player it holds'(attempt) {
    forbidAskingForClass(attempt, 'Every Player has `move` and `query`. Just call them.');
  },

  'it forwards move to the wrapped player': (attempt) =>
    checkForwards(attempt, 'move', new DropCard(0)),

  'it forwards query to the wrapped player': (attempt) => checkForwards(attempt, 'query'),

  "it has the wrapped player's name"(attempt) {
    if (wrapTwo(attempt).wrapper.name !== 'cautious')
      attempt.fail(
        exported(attempt, 'LoggingPlayer'),
        "Pass the wrapped player's `name` to `super(...)`.",
      );
  },

  'it logs its own moves'(attempt) {
    const { game, wrapper } = wrapTwo(attempt);
    for (const position of [0, 1, 2]) game.takeTurn(new DropCard(position));
    const [log, expected] = [wrapper.log, ['cautious: Drop card 0', 'cautious: Drop card 2']].map(
      (lines) => JSON.stringify(lines),
    );
    if (log !== expected)
      attempt.fail(
        placeOf(attempt, 'LoggingPlayer', 'move'),
        `The log should be ${expected}, not ${log}.`,
      );
  },
};
