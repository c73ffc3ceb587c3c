const { Card, ScriptedPlayer, Tell } = require('hanabi-oop');
const { exported, gameOf, has, member, placeOf } = require('./support');

module.exports = {
  'TellParity extends Tell'(attempt) {
    if (attempt.exports.TellParity?.prototype instanceof Tell) return;
    attempt.fail(
      exported(attempt, 'TellParity'),
      'Import `Tell` from hanabi-oop, and write `extends Tell` here.',
    );
  },

  'it inherits all that Tell does'(attempt) {
    for (const name of ['execute', 'faultIn', 'toString', 'positions']) {
      const copy = member(attempt, 'TellParity', name);
      if (copy)
        attempt.fail(
          copy,
          `Tell already has \`${name}\`, and it serves every hint. Delete yours, and TellParity inherits it.`,
        );
    }
  },

  'subject stays protected'(attempt) {
    const subject = placeOf(attempt, 'TellParity', 'subject');
    if (!has(subject, 'Protected'))
      attempt.fail(
        subject,
        'Without the word `protected`, an override is public. Only Tell needs `subject`, so keep it protected.',
      );
  },

  'it passes the positions to Tell'(attempt) {
    if ([...new attempt.exports.TellParity('odd', [0, 2]).positions].join() === '0,2') return;
    attempt.fail(exported(attempt, 'TellParity'), 'Call `super(positions)` in the constructor.');
  },

  'it prints like the other hints'(attempt) {
    for (const parity of ['odd', 'even']) {
      const [printed, expected] = [
        String(new attempt.exports.TellParity(parity, [3, 1])),
        `Tell parity ${parity} for cards 1 3`,
      ];
      if (printed === expected) continue;
      attempt.fail(
        placeOf(attempt, 'TellParity', 'subject'),
        `It prints "${printed}", not "${expected}".\n\`subject\` gives only the words between "Tell" and "for cards".`,
      );
    }
  },

  'it matches the odd ranks, or the even ones'(attempt) {
    for (const [parity, expected] of [
      ['odd', '1 3 5'],
      ['even', '2 4'],
    ]) {
      const hint = new attempt.exports.TellParity(parity, [0]);
      const ranks = [
        ...new Set(Card.ALL.filter((card) => hint.matches(card)).map(({ rank }) => rank)),
      ].join(' ');
      if (ranks === expected) continue;
      attempt.fail(
        placeOf(attempt, 'TellParity', 'matches'),
        `"${parity}" should match the ranks ${expected}, not ${ranks || 'none'}. An even rank has \`card.rank % 2 === 0\`.`,
      );
    }
  },

  'in a game, it teaches about all five cards'(attempt) {
    const game = gameOf(ScriptedPlayer, 'W4 W4 W4 W4 W4 R1 G2 B3 Y4 R5 G1 G1');
    game.takeTurn(new attempt.exports.TellParity('even', [1, 3]));
    const known = game.currentPlayer
      .query()
      .ownHand.map(({ knowledge }) => knowledge)
      .join(' ');
    if (known !== '?135 ?24 ?135 ?24 ?135')
      attempt.fail(
        placeOf(attempt, 'TellParity', 'matches'),
        `The partner now knows ${known}. \`matches\` must look only at the rank.`,
      );
  },
};
