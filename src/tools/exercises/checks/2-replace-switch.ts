import ts from 'typescript';
import { findAll, has } from '../../classes/compiler/syntax';
import { type Attempt, call, type Checks } from '../attempt';
import { forbidAskingForClass } from './shared';

const RESULTS = [
  { turn: 30, cards: 10, riskyPlays: 3 },
  { turn: 90, cards: 25, riskyPlays: 1 },
];
const TOTALS = { PlainScoring: 35, CarefulScoring: 31, AllOrNothingScoring: 100 };
const SUBCLASSES = Object.keys(TOTALS);

export const replaceSwitch: Checks = {
  'nothing asks a Scoring for its class'(attempt: Attempt) {
    const advice =
      'Put each rule in the `points` of its own subclass. Then the object picks the rule.';
    forbidAskingForClass(attempt, advice);
  },

  'each subclass has its own points'(attempt: Attempt) {
    for (const name of SUBCLASSES) {
      const subclass = attempt.exported(name);
      const hint = `Give ${name} an \`override points(result: Result): number\`, with its rule.`;
      attempt.demand(attempt.member(name, 'points')?.parent === subclass, subclass, hint);
    }
  },

  'no rule is a kind of another'(attempt: Attempt) {
    for (const name of SUBCLASSES) {
      const above = SUBCLASSES.find(
        (other) => attempt.value(name).prototype instanceof attempt.value(other),
      );
      const hint = `${name} is no kind of ${above}: it scores by another rule. Write \`extends Scoring\`.`;
      attempt.demand(!above, attempt.exported(name), hint);
    }
  },

  'Scoring and its points are abstract'(attempt: Attempt) {
    const points = attempt.placeOf('Scoring', 'points');
    const hint =
      'No rule belongs here now. Make this `abstract points(result: Result): number;` in an abstract class.';
    attempt.demand(has(points, 'Abstract'), points, hint);
  },

  'no code chooses between the rules'(attempt: Attempt) {
    const used = SUBCLASSES.flatMap((name) => [
      ...usedBy(attempt, attempt.placeOf(name, 'points')),
    ]);
    const shared = used.filter((declaration, index) => used.indexOf(declaration) !== index);
    const [choice] = shared.flatMap((declaration) => findAll(declaration, isChoice));
    const hint =
      'The switch has only moved: a fourth rule would still mean an edit here.\nWrite each rule in the `points` of its subclass, and delete this.';
    attempt.forbid(choice ?? findAll(attempt.tree, comparesNames)[0], hint);
  },

  'a Scoring has no kind'(attempt: Attempt) {
    const { checker } = attempt;
    const label = SUBCLASSES.flatMap((name) =>
      checker.getTypeAtLocation(attempt.exported(name)).getProperties(),
    ).find((field) =>
      checker.isTypeAssignableTo(checker.getTypeOfSymbol(field), checker.getStringType()),
    );
    const hint =
      'The class of an object already says what kind it is. Delete this field, and the constructors.';
    attempt.forbid(label?.valueDeclaration, hint);
  },

  'total is written once, in Scoring'(attempt: Attempt) {
    const totals = SUBCLASSES.map((name) => attempt.placeOf(name, 'total'));
    const stray = totals.find(({ parent }) => parent !== attempt.exported('Scoring'));
    attempt.forbid(stray, 'Keep `total` in Scoring alone. The subclasses inherit it.');

    const byTurns = attempt.make('Scoring');
    Object.defineProperty(byTurns, 'points', { value: (result: { turn: number }) => result.turn });
    const total = call(byTurns, 'total', RESULTS);
    const hint = '`total` must add up `this.points(result)`, so that it serves any new subclass.';
    attempt.demand(total === 120, totals[0], hint);
  },

  'the numbers are the same as before'(attempt: Attempt) {
    for (const [name, expected] of Object.entries(TOTALS)) {
      const total = call(attempt.make(name), 'total', RESULTS);
      const hint = `Two games have 10 cards (3 risky) and 25 cards (1 risky). ${name} should give ${expected} for them, not ${String(total)}.`;
      attempt.demand(total === expected, attempt.member(name, 'points'), hint);
    }
  },
};

/** The functions, methods and constants of the attempt that a piece of code uses, at any depth. */
function usedBy(attempt: Attempt, node: ts.Node, found = new Set<ts.Node>()): Set<ts.Node> {
  for (const name of findAll(node, ts.isMemberName)) {
    const used = attempt.checker.getSymbolAtLocation(name)?.valueDeclaration;
    if (used?.getSourceFile() === attempt.tree && !ts.isClassLike(used) && !found.has(used)) {
      usedBy(attempt, used, found.add(used));
    }
  }
  return found;
}

/** A place where code picks one of several ways, or a table of such ways. */
function isChoice(node: ts.Node): boolean {
  if (ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)) {
    return findAll(node, ts.isFunctionLike).length > 1;
  }
  const isBranch = ts.isSwitchStatement(node) || ts.isIfStatement(node);
  return isBranch || ts.isConditionalExpression(node) || ts.isElementAccessExpression(node);
}

/** `switch (kind)` or `kind === 'plain'`. */
function comparesNames(node: ts.Node): boolean {
  if (ts.isCaseClause(node)) return ts.isStringLiteralLike(node.expression);
  return ts.isBinaryExpression(node) && [node.left, node.right].some(ts.isStringLiteralLike);
}
