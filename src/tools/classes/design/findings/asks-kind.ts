// Finds code that asks what kind of thing it has, where it could call a method.
import ts from 'typescript';
import { nameOf } from '../../compiler/class-model';
import { constantOf, findAll, isOnThis, lineOf } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import { isInFactory } from './factory';
import { listOf, type Observation } from './finding';

// Words of the assignment, which every student has.
const MOVE_WORDS = ['play', 'drop', 'tell'];
const NO_KIND = ['start', 'red', 'green', 'blue', 'white', 'yellow'];
const TEXT_TESTS = ['startsWith', 'includes'];

/** What one test asks about. */
interface KindTest {
  readonly text: string;
  readonly subject: ts.Expression;
  readonly named?: ts.ClassLikeDeclaration;
  /** Whether only a name such as `kind` speaks for it. Then one test alone proves nothing. */
  readonly isGuess?: boolean;
}

/** All the tests of one thing in one function, or of one field in its class, are one finding. */
export function kindTestsIn(hierarchy: Hierarchy): Observation[] {
  const groups = new Map<string, (KindTest & { node: ts.Node; whole: ts.Node })[]>();
  for (const test of hierarchy.trees.flatMap((tree) => findAll(tree, () => true))) {
    const asked = kindTestIn(test, hierarchy);
    if (!asked) continue;
    const { whole, branch } = branchOf(test);
    if (onlyThrows(branch) || isInFactory(test, branch, hierarchy)) continue;
    const isScope = isOnThis(asked.subject) ? ts.isClassLike : ts.isFunctionLike;
    const scope = ts.findAncestor(test, isScope) ?? test.getSourceFile();
    const chain = [...groups].find(([, tests]) => tests.some((other) => other.whole === whole));
    const key =
      chain?.[0] ?? `${test.getSourceFile().fileName} ${scope.pos} ${asked.subject.getText()}`;
    groups.set(key, [
      ...(groups.get(key) ?? []),
      { ...asked, node: ts.isCaseClause(test) ? whole : test, whole },
    ]);
  }
  const all = [...groups.values()].flat();
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .flatMap(([first, ...others]): Observation[] => {
      if (!first) return [];
      const { node, text, named, subject, isGuess } = first;
      if (
        isGuess &&
        all.filter((other) => other.subject.getText() === subject.getText()).length < 2
      )
        return [];
      const lines = new Set(
        others
          .filter(({ whole }) => whole !== first.whole)
          .map((other) => String(lineOf(other.node))),
      );
      const again =
        lines.size > 0
          ? ` It asks again on ${lines.size > 1 ? 'lines' : 'line'} ${listOf([...lines], 10)}.`
          : '';
      const asker = ts.findAncestor(node, ts.isClassLike);
      return asker && named && hierarchy.descendantsOf(asker).includes(named)
        ? [
            {
              kind: 'knows-subclass',
              node,
              sentence: `${nameOf(asker)} tests for its own subclass ${nameOf(named)}, so a new subclass means an edit here.${again}`,
            },
          ]
        : [
            {
              kind: 'asks-kind',
              node,
              sentence: `This asks whether something is ${text}, where it could call a method and let the object answer.${again}`,
            },
          ];
    });
}

function kindTestIn(node: ts.Node, hierarchy: Hierarchy): KindTest | undefined {
  if (ts.isCaseClause(node))
    return comparison(node.parent.parent.expression, node.expression, hierarchy);
  if (
    ts.isCallExpression(node) &&
    ts.isPropertyAccessExpression(node.expression) &&
    node.arguments[0]
  ) {
    const { expression, name } = node.expression;
    const argument = node.arguments[0];
    if (!TEXT_TESTS.includes(name.text)) return undefined;
    const list = [expression, constantOf(expression, hierarchy.checker)].find(
      ts.isArrayLiteralExpression,
    );
    const tests = list?.elements.map((one) => comparison(argument, one, hierarchy));
    return tests ? tests.find(Boolean) : comparison(expression, argument, hierarchy);
  }
  if (
    ts.isPropertyAccessExpression(node) &&
    /^is[A-Z]/.test(node.name.text) &&
    ts.isIfStatement(branchOf(node).whole)
  ) {
    // `piece.isKing()`, where King is a subclass of the class of `piece`.
    const [named, kind] = [
      subclassCalled(node.name.text.slice(2), hierarchy),
      hierarchy.kindOf(node.expression),
    ];
    return named && kind && hierarchy.descendantsOf(kind).includes(named)
      ? { text: `of the class ${nameOf(named)}`, subject: node.expression, named }
      : undefined;
  }
  if (!ts.isBinaryExpression(node)) return undefined;
  const { left, right, operatorToken } = node;
  if (operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword)
    return aboutClass(left, right, hierarchy);
  if (!/^[=!]==?$/.test(operatorToken.getText())) return undefined;
  return comparison(left, right, hierarchy) ?? comparison(right, left, hierarchy);
}

function aboutClass(
  subject: ts.Expression,
  name: ts.Expression,
  hierarchy: Hierarchy,
): KindTest | undefined {
  const named = hierarchy.kindOf(name);
  if (!named || !ts.isClassLike(named) || hierarchy.isError(named)) return undefined;
  // `other instanceof Card`, in Card's own `equals`, tells no kinds apart.
  const isItself =
    ts.findAncestor(name, ts.isClassLike) === named && hierarchy.parentsOf(named).length === 0;
  return isItself ? undefined : { text: `of the class ${nameOf(named)}`, subject, named };
}

function comparison(
  subject: ts.Expression,
  value: ts.Expression,
  hierarchy: Hierarchy,
): KindTest | undefined {
  if (ts.isTypeOfExpression(subject)) return undefined;
  if (/\.constructor$/.test(subject.getText())) return aboutClass(subject, value, hierarchy);
  const isClassName = /\.constructor\.name$/.test(subject.getText());
  const word = wordOf(value, hierarchy.checker);
  if (
    !word ||
    NO_KIND.includes(word) ||
    (!isClassName && [subject, value].some((side) => isFromLibrary(side, hierarchy)))
  )
    return undefined;
  const named = subclassCalled(word, hierarchy);
  if (
    named &&
    (isClassName || (callsItself(named, word, hierarchy) && namesAKind(subject, named, hierarchy)))
  )
    return { text: `of the class ${nameOf(named)}`, subject, named };
  if (MOVE_WORDS.includes(word.replace(/(card|color|rank)$/, '')))
    return { text: `the move ${value.getText()}`, subject, named };
  const test = { text: `of the kind ${value.getText()}`, subject };
  if (isTag(subject, hierarchy)) return test;
  return /(^|[.#_])kind$|Kind$/.test(subject.getText().replace('()', ''))
    ? { ...test, isGuess: true }
    : undefined;
}

/** A constant text or a member of an enum, in small letters. */
function wordOf(value: ts.Expression, checker: ts.TypeChecker): string | undefined {
  const declaration = checker.getSymbolAtLocation(value)?.valueDeclaration;
  const literal = [value, constantOf(value, checker)].find(ts.isStringLiteralLike);
  const word =
    declaration && ts.isEnumMember(declaration) ? declaration.name.getText() : literal?.text;
  return word?.toLowerCase().replace(/[^\p{L}]/gu, '');
}

/** A text is a class's name only if that class carries it, as in `readonly type = 'dog'`. */
function callsItself(kind: ts.ClassLikeDeclaration, word: string, { checker }: Hierarchy): boolean {
  const values = findAll(
    kind,
    (node) => ts.isStringLiteralLike(node) || ts.isPropertyAccessExpression(node),
  );
  return values.filter(ts.isExpression).some((value) => wordOf(value, checker) === word);
}

/** King for "king", and HumanPlayer for "human" if it extends Player. */
function subclassCalled(word: string, hierarchy: Hierarchy): ts.ClassLikeDeclaration | undefined {
  return hierarchy.classes.find((kind) => {
    const name = nameOf(kind).toLowerCase();
    const parents = hierarchy
      .parentsOf(kind)
      .map((parent) => hierarchy.nameOf(parent).toLowerCase());
    return (
      parents.some((parent) => [name, name.replace(parent, '')].includes(word.toLowerCase())) &&
      !hierarchy.isError(kind)
    );
  });
}

/** `piece.getName()` may name a kind of piece. `user.answer` does not, whatever it is compared with. */
function namesAKind(
  subject: ts.Expression,
  named: ts.ClassLikeDeclaration,
  hierarchy: Hierarchy,
): boolean {
  const holder = findAll(subject.parent, ts.isPropertyAccessExpression).map(({ expression }) =>
    hierarchy.kindOf(expression),
  );
  return (
    /kind|type|tag|name|role/i.test(subject.getText()) ||
    holder.some((kind) => kind && hierarchy.descendantsOf(kind).includes(named))
  );
}

/** A `kind`, `type` or `tag` that tells the program's own types apart. */
function isTag(subject: ts.Expression, hierarchy: Hierarchy): boolean {
  const access = ts.isCallExpression(subject) ? subject.expression : subject;
  if (
    !ts.isPropertyAccessExpression(access) ||
    !/^[#_]?(get)?(kind|type|tag)$/i.test(access.name.text)
  )
    return false;
  const type = hierarchy.checker.getTypeAtLocation(access.expression).getNonNullableType();
  const kind = hierarchy.kindOfType(type);
  return type.isUnion() || (kind !== undefined && hierarchy.descendantsOf(kind).length > 0);
}

/** As in `event.type === 'drop'`. */
function isFromLibrary(subject: ts.Expression, { checker }: Hierarchy): boolean {
  return (
    checker.getSymbolAtLocation(subject)?.valueDeclaration?.getSourceFile().isDeclarationFile ??
    false
  );
}

/** The code that a test leads to, and the whole chain of `else if`, or the switch, that it is in. */
function branchOf(test: ts.Node): { whole: ts.Node; branch: readonly ts.Node[] } {
  if (ts.isCaseClause(test)) {
    const later = test.parent.clauses.slice(test.parent.clauses.indexOf(test));
    return {
      whole: test.parent.parent,
      branch: later.find(({ statements }) => statements.length > 0)?.statements ?? [],
    };
  }
  const holder = ts.findAncestor(
    test.parent,
    (node) => !ts.isExpression(node) || ts.isConditionalExpression(node),
  );
  if (holder && ts.isConditionalExpression(holder) && test.end <= holder.condition.end) {
    const whole =
      ts.findAncestor(holder, (node) => !ts.isConditionalExpression(node.parent)) ?? holder;
    return { whole, branch: [holder.whenTrue] };
  }
  if (holder && ts.isIfStatement(holder)) {
    const whole = ts.findAncestor(holder, (node) => !ts.isIfStatement(node.parent)) ?? holder;
    return { whole, branch: [holder.thenStatement] };
  }
  return {
    whole: ts.findAncestor(test, (node) => !ts.isBinaryExpression(node.parent)) ?? test,
    branch: [],
  };
}

/** A guard against misuse. */
function onlyThrows([first]: readonly ts.Node[]): boolean {
  return (
    first !== undefined &&
    (ts.isBlock(first) ? onlyThrows(first.statements) : ts.isThrowStatement(first))
  );
}
