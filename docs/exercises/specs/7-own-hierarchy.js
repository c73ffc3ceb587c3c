const ts = require('typescript');
const { exported, forbidAskingForClass, has, member, placeOf } = require('./support');

const outcome = (text, more) => ({
  isRisky: false,
  mistake: undefined,
  toString: () => text,
  ...more,
});
const [DROP, RISK, FAILURE] = [
  outcome('R1 is discarded.'),
  outcome('R1 is played.', { isRisky: true }),
  outcome('R2 does not fit.', { mistake: 'a play failed' }),
];

function checkImplements(attempt, name) {
  const declaration = exported(attempt, name);
  const clause = declaration.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ImplementsKeyword,
  );
  if (
    clause?.types.some(
      (type) => attempt.checker.getTypeAtLocation(type).symbol?.name === 'Commentator',
    )
  )
    return;
  attempt.fail(
    declaration,
    `Write \`implements Commentator\` after the name ${name}. Then the compiler checks the class against it.`,
  );
}

function checkSubclass(attempt, name, comments) {
  const declaration = exported(attempt, name);
  const Kind = attempt.exports[name];
  if (!(Kind?.prototype instanceof attempt.exports.NamedCommentator))
    attempt.fail(declaration, `${name} needs a name, so let it extend NamedCommentator.`);
  const [comment, remark] = ['comment', 'remark'].map((method) => placeOf(attempt, name, method));
  if (comment.parent !== exported(attempt, 'NamedCommentator'))
    attempt.fail(
      comment,
      'NamedCommentator already puts the name in front. Inherit `comment`, and write only `remark`.',
    );
  if (!has(remark, 'Protected'))
    attempt.fail(remark, 'Only `comment` calls `remark`, so keep it protected.');
  for (const [given, expected] of comments) {
    const said = new Kind('Radio').comment(given);
    if (said !== expected)
      attempt.fail(
        said?.startsWith('Radio: ') ? remark : comment,
        `When ${String(given).slice(0, -1)}, a ${name} named Radio should say "${expected}", not "${said}".`,
      );
  }
}

module.exports = {
  'Commentator is an interface with comment'(attempt) {
    const declaration = exported(attempt, 'Commentator');
    if (!ts.isInterfaceDeclaration(declaration))
      attempt.fail(
        declaration,
        'Commentator has no code and no fields, so make it an `interface`.',
      );
    const names = declaration.members.map(({ name }) => name?.getText()).join();
    if (names !== 'comment')
      attempt.fail(declaration, 'Give it just one method: `comment(outcome: Outcome): string;`');
  },

  'NamedCommentator is abstract, and implements it'(attempt) {
    checkImplements(attempt, 'NamedCommentator');
    const remark = placeOf(attempt, 'NamedCommentator', 'remark');
    if (
      !member(attempt, 'NamedCommentator', 'remark') ||
      !has(remark, 'Abstract') ||
      !has(remark, 'Protected')
    ) {
      attempt.fail(
        remark,
        'Declare `protected abstract remark(outcome: Outcome): string;` in an abstract class.',
      );
    }
  },

  'nothing asks a commentator for its class'(attempt) {
    forbidAskingForClass(attempt, 'Call the method, and let each object answer in its own way.');
  },

  'CalmCommentator repeats the outcome': (attempt) =>
    checkSubclass(attempt, 'CalmCommentator', [
      [DROP, 'Radio: R1 is discarded.'],
      [RISK, 'Radio: R1 is played.'],
    ]),

  'NervousCommentator has three remarks': (attempt) =>
    checkSubclass(attempt, 'NervousCommentator', [
      [FAILURE, 'Radio: Oh no!'],
      [RISK, 'Radio: That was close!'],
      [DROP, 'Radio: Good.'],
    ]),

  'Silence implements Commentator, and extends nothing'(attempt) {
    const declaration = exported(attempt, 'Silence');
    if (attempt.exports.Silence?.prototype instanceof attempt.exports.NamedCommentator) {
      attempt.fail(
        declaration,
        'Silence has no name, so it is no NamedCommentator. It needs only the interface.',
      );
    }
    checkImplements(attempt, 'Silence');
    if (new attempt.exports.Silence().comment(DROP) !== '...')
      attempt.fail(placeOf(attempt, 'Silence', 'comment'), 'Silence always says "...".');
  },

  'commentAll takes any commentators'(attempt) {
    const declaration = exported(attempt, 'commentAll');
    const [list] =
      attempt.checker.getTypeAtLocation(declaration).getCallSignatures()[0]?.parameters ?? [];
    const item = list && attempt.checker.getTypeOfSymbol(list).getNumberIndexType();
    if (item?.symbol?.name !== 'Commentator')
      attempt.fail(
        declaration,
        'Declare its first parameter as `readonly Commentator[]`, so that any commentator may be in it.',
      );
    const said = attempt.exports.commentAll(
      [new attempt.exports.Silence(), { comment: String }],
      DROP,
    );
    if (JSON.stringify(said) !== '["...","R1 is discarded."]')
      attempt.fail(declaration, 'Return a list with the comment of each commentator, in order.');
  },
};
