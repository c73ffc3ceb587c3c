// Finds code that tests which class, or which kind of move, it has.
import ts from 'typescript';
import { nameOf, routineOf } from '../../compiler/class-model';
import { constantOf, findAll } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import { changeIn, onlyMakes } from './effects';
import type { Observation } from './finding';

// The assignment's words for the kinds of move and of hint, which every student has.
const isKind = (word = ''): boolean =>
  /^((play|drop|tell)(card|color|rank)?|color|rank)$/.test(
    word.toLowerCase().replace(/[^a-z]/g, ''),
  );

/** The tests of the function that has the most come first. */
export function kindTestsIn(hierarchy: Hierarchy): Observation[] {
  const observations = hierarchy.trees
    .flatMap((tree) => findAll(tree, () => true))
    .flatMap((node) => {
      const found = sidesOf(node, hierarchy).flatMap(
        ([subject, value]) =>
          aboutClass(node, subject, value, hierarchy) ??
          aboutWord(node, subject, value, hierarchy) ??
          [],
      );
      return found.length > 0 && !isInnocent(node, hierarchy) ? found.slice(0, 1) : [];
    });
  const counts = new Map<ts.Node, number>();
  for (const routine of observations.map(({ node }) => routineAround(node)))
    counts.set(routine, (counts.get(routine) ?? 0) + 1);
  const countBeside = ({ node }: Observation): number => counts.get(routineAround(node)) ?? 0;
  return observations.toSorted((a, b) => countBeside(b) - countBeside(a));
}

/** What a test looks at, and what it compares that with. */
function sidesOf(node: ts.Node, { checker }: Hierarchy): [ts.Expression, ts.Expression][] {
  if (ts.isCaseClause(node)) return [[node.parent.parent.expression, node.expression]];
  if (ts.isBinaryExpression(node) && /^([=!]==?|instanceof)$/.test(node.operatorToken.getText()))
    return [
      [node.left, node.right],
      [node.right, node.left],
    ];
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  const [{ expression, name }, argument] = [node.expression, node.arguments[0]];
  if (!argument || !['startsWith', 'includes'].includes(name.text)) return [];
  const list = constantOf(expression, checker);
  return ts.isArrayLiteralExpression(list)
    ? list.elements.map((one) => [argument, one])
    : [[expression, argument]];
}

function aboutClass(
  node: ts.Node,
  subject: ts.Expression,
  value: ts.Expression,
  hierarchy: Hierarchy,
): Observation | undefined {
  const [, object = subject.getText(), byName] =
    /^(.*)\.constructor(\.name)?$/s.exec(subject.getText()) ?? [];
  const isInstanceOf =
    ts.isBinaryExpression(node) &&
    node.right === value &&
    node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  if (!isInstanceOf && object === subject.getText()) return undefined;
  const named = byName
    ? hierarchy.classes.find((kind) => nameOf(kind) === wordOf(value, hierarchy))
    : hierarchy.kindOf(value);
  const asker = ts.findAncestor(node, ts.isClassLike);
  // `other instanceof Card`, in Card's own `equals`, tells no kinds apart.
  if (!named || !ts.isClassLike(named) || named === asker || hierarchy.isError(named))
    return undefined;
  const isSubclass = asker && hierarchy.descendantsOf(asker).includes(named);
  const what = `${isSubclass ? 'its own subclass' : 'the class'} ${nameOf(named)}`;
  return {
    kind: isSubclass ? 'knows-subclass' : 'asks-kind',
    node,
    sentence: `${testerOf(node)} tests \`${object}\` for ${what}.`,
  };
}

function aboutWord(
  node: ts.Node,
  subject: ts.Expression,
  value: ts.Expression,
  hierarchy: Hierarchy,
): Observation | undefined {
  const word = wordOf(value, hierarchy);
  if (!word || ts.isTypeOfExpression(subject)) return undefined;
  const holder = holderOf(subject, hierarchy);
  const isKindWord = isKind(word) && !(holder && mayBePhase(word, subject, hierarchy));
  if (holder && (isKindWord || tellsKindsApart(word, holder, subject, hierarchy))) {
    const sentence = `${testerOf(node)} tests \`${subject.getText()}\` for the word ${value.getText()}.`;
    return { kind: 'asks-kind', node, sentence };
  }
  // In a function that changes nothing, this is parsing.
  const routine = routineAround(node);
  const change = (isKindWord || isRepeated(node, subject, routine)) && changeIn(routine, hierarchy);
  const sentence = `${testerOf(node)} tests for the word ${value.getText()}, and ${change}.`;
  return change ? { kind: 'asks-kind', node, sentence } : undefined;
}

/** An object's 'play' may be a phase of the game, unless that member is tested for another move too. */
function mayBePhase(word: string, subject: ts.Expression, hierarchy: Hierarchy): boolean {
  const memberIn = (one: ts.Expression): string | undefined =>
    constantOf(one, hierarchy.checker).getText().split('.').at(-1);
  const isOther = (one = ''): boolean => isKind(one) && !/^play$/i.test(one);
  if (isOther(word)) return false;
  return ![...hierarchy.all(ts.isBinaryExpression), ...hierarchy.all(ts.isCaseClause)]
    .flatMap((test) => sidesOf(test, hierarchy))
    .some(
      ([one, value]) => isOther(wordOf(value, hierarchy)) && memberIn(one) === memberIn(subject),
    );
}

/** The function has the very same test of a variable in another place too. */
function isRepeated(test: ts.Node, subject: ts.Expression, routine: ts.Node): boolean {
  const isAlike = (one: ts.Node): boolean =>
    one.kind === test.kind && one.getText() === test.getText();
  return ts.isIdentifier(subject) && findAll(routine, isAlike).length > 1;
}

/** A constant text, or the name of a member of the program's own enum. */
function wordOf(value: ts.Expression, { checker }: Hierarchy): string | undefined {
  const declaration = checker.getSymbolAtLocation(value)?.valueDeclaration;
  if (declaration?.getSourceFile().isDeclarationFile) return undefined;
  if (declaration && ts.isEnumMember(declaration)) return declaration.name.getText();
  return [constantOf(value, checker)].find(ts.isStringLiteralLike)?.text;
}

/** The type of `cmd` in `cmd.type` or `cmd.getType()`, if that member is the program's own. */
function holderOf(subject: ts.Expression, { checker }: Hierarchy): ts.Type | undefined {
  const value = constantOf(subject, checker);
  const access =
    ts.isCallExpression(value) && value.arguments.length === 0 ? value.expression : value;
  if (!ts.isPropertyAccessExpression(access)) return undefined;
  const holder = checker.getTypeAtLocation(access.expression).getNonNullableType();
  const declaration = checker.getSymbolAtLocation(access.name)?.declarations?.[0];
  // In JavaScript the compiler often knows nothing of an object. A text has no field that holds a word.
  const isUntyped = (holder.flags & ts.TypeFlags.Any) !== 0 && access === value;
  return isUntyped || declaration?.getSourceFile().isDeclarationFile === false ? holder : undefined;
}

/** The word is one of a union's tags, or it is written in just one class of a family, or where that is made. */
function tellsKindsApart(
  word: string,
  holder: ts.Type,
  subject: ts.Expression,
  hierarchy: Hierarchy,
): boolean {
  const isTag = (member: ts.Type): boolean => {
    const field = member.getProperty(subject.getLastToken()?.getText() ?? '');
    return field !== undefined && hierarchy.checker.getTypeOfSymbol(field).isLiteral();
  };
  if (holder.isUnion()) return holder.types.every(isTag);
  const kind = hierarchy.kindOfType(holder);
  const family = kind ? hierarchy.descendantsOf(kind) : [];
  const carries = (member: ts.ClassLikeDeclaration): boolean =>
    [
      member,
      ...hierarchy.all(ts.isNewExpression).filter((made) => hierarchy.kindOf(made) === member),
    ]
      .flatMap((place) => findAll(place, ts.isExpression))
      .some((value) => wordOf(value, hierarchy) === word && !ts.isBinaryExpression(value.parent));
  return family.length > 1 && family.filter(carries).length === 1;
}

/** A guard only throws. A factory, or a parser's last step, only makes an object of a family. */
function isInnocent(test: ts.Node, hierarchy: Hierarchy): boolean {
  const branch = branchOf(test);
  const first = branch[0] && ts.isBlock(branch[0]) ? branch[0].statements[0] : branch[0];
  if (first && ts.isThrowStatement(first)) return true;
  return onlyMakes(branch, hierarchy) || onlyMakes([routineAround(test)], hierarchy);
}

/** The code that a test leads to. */
function branchOf(test: ts.Node): readonly ts.Node[] {
  if (ts.isCaseClause(test)) {
    const later = test.parent.clauses.slice(test.parent.clauses.indexOf(test));
    return later.find(({ statements }) => statements.length > 0)?.statements ?? [];
  }
  const holder = ts.findAncestor(
    test.parent,
    (node) => !ts.isExpression(node) || ts.isConditionalExpression(node),
  );
  if (holder && ts.isConditionalExpression(holder)) return [holder.whenTrue];
  return holder && ts.isIfStatement(holder) ? [holder.thenStatement] : [];
}

/** A callback is a part of the function that it is written in. */
function routineAround(node: ts.Node): ts.Node {
  const isRoutine = (one: ts.Node): boolean =>
    ts.isFunctionLike(one) && !ts.isCallExpression(one.parent);
  return ts.findAncestor(node, isRoutine) ?? node.getSourceFile();
}

function testerOf(node: ts.Node): string {
  const routine = routineOf(node);
  return routine ? `\`${routine}\`` : 'This code';
}
