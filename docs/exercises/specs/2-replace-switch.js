const ts = require('typescript');
const { exported, findAll, forbidAskingForClass, has, member, placeOf } = require('./support');

const RESULTS = [
  { turn: 30, cards: 10, riskyPlays: 3, ending: 'a play failed' },
  { turn: 90, cards: 25, riskyPlays: 1, ending: 'all 25 cards are on the table' },
];
const TOTALS = { PlainScoring: 35, CarefulScoring: 31, AllOrNothingScoring: 100 };
const SUBCLASSES = Object.keys(TOTALS);

/** The functions, methods and constants of the attempt that a piece of code uses, at any depth. */
function usedBy(attempt, node, found = new Set()) {
  for (const name of findAll(node, ts.isMemberName)) {
    const declaration = attempt.checker.getSymbolAtLocation(name)?.valueDeclaration;
    if (
      declaration?.getSourceFile() !== attempt.tree ||
      ts.isClassLike(declaration) ||
      found.has(declaration)
    )
      continue;
    usedBy(attempt, declaration, found.add(declaration));
  }
  return found;
}

/** A place where code picks one of several ways, or a table of such ways. */
const isChoice = (node) =>
  ts.isSwitchStatement(node) ||
  ts.isIfStatement(node) ||
  ts.isConditionalExpression(node) ||
  ts.isElementAccessExpression(node) ||
  ((ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)) &&
    findAll(node, ts.isFunctionLike).length > 1);

/** `switch (kind)` or `kind === 'plain'`. */
const comparesNames = (node) =>
  (ts.isCaseClause(node) && ts.isStringLiteralLike(node.expression)) ||
  (ts.isBinaryExpression(node) && [node.left, node.right].some(ts.isStringLiteralLike));

module.exports = {
  'nothing asks a Scoring for its class'(attempt) {
    forbidAskingForClass(
      attempt,
      'Put each rule in the `points` of its own subclass. Then the object picks the rule.',
    );
  },

  'each subclass has its own points'(attempt) {
    for (const name of SUBCLASSES) {
      if (member(attempt, name, 'points')?.parent === exported(attempt, name)) continue;
      attempt.fail(
        exported(attempt, name),
        `Give ${name} an \`override points(result: Result): number\`, with its rule.`,
      );
    }
  },

  'Scoring and its points are abstract'(attempt) {
    const points = placeOf(attempt, 'Scoring', 'points');
    if (has(exported(attempt, 'Scoring'), 'Abstract') && has(points, 'Abstract')) return;
    attempt.fail(
      points,
      'No rule belongs here now. Make this `abstract points(result: Result): number;` in an abstract class.',
    );
  },

  'no code chooses between the rules'(attempt) {
    const used = SUBCLASSES.flatMap((name) => [
      ...usedBy(attempt, member(attempt, name, 'points')),
    ]);
    const shared = used.filter((declaration, index) => used.indexOf(declaration) !== index);
    const [choice] = [
      ...shared.flatMap((declaration) => findAll(declaration, isChoice)),
      ...findAll(attempt.tree, comparesNames),
    ];
    if (choice)
      attempt.fail(
        choice,
        'The switch has only moved: a fourth rule would still mean an edit here.\nWrite each rule in the `points` of its subclass, and delete this.',
      );
  },

  'a Scoring has no kind'(attempt) {
    for (const name of SUBCLASSES) {
      const label = attempt.checker
        .getTypeAtLocation(exported(attempt, name))
        .getProperties()
        .find((field) => {
          const type = attempt.checker.getTypeOfSymbol(field);
          return attempt.checker.isTypeAssignableTo(type, attempt.checker.getStringType());
        });
      if (label)
        attempt.fail(
          label.valueDeclaration,
          'The class of an object already says what kind it is. Delete this field, and the constructors.',
        );
    }
  },

  'total is written once, in Scoring'(attempt) {
    for (const name of SUBCLASSES) {
      const total = placeOf(attempt, name, 'total');
      if (total.parent !== exported(attempt, 'Scoring'))
        attempt.fail(total, 'Keep `total` in Scoring alone. The subclasses inherit it.');
    }
    class TurnScoring extends attempt.exports.Scoring {
      points = (result) => result.turn;
    }
    if (new TurnScoring().total(RESULTS) !== 120)
      attempt.fail(
        member(attempt, 'Scoring', 'total'),
        '`total` must add up `this.points(result)`, so that it serves any new subclass.',
      );
  },

  'the numbers are the same as before'(attempt) {
    for (const [name, expected] of Object.entries(TOTALS)) {
      const total = new attempt.exports[name]().total(RESULTS);
      if (total === expected) continue;
      attempt.fail(
        member(attempt, name, 'points'),
        `Two games have 10 cards (3 risky) and 25 cards (1 risky). ${name} should give ${expected} for them, not ${total}.`,
      );
    }
  },
};
