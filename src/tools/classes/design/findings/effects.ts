// What a piece of code does, as far as the compiler can show.
import ts from 'typescript';
import { constantOf, findAll, isAssignment } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import { isChanged } from './open-state';

/** The first thing that a function changes beside its own variables, in words. */
export function changeIn(
  routine: ts.Node,
  hierarchy: Hierarchy,
  seen = new Set<ts.Node>(),
): string | undefined {
  if (seen.has(routine)) return undefined;
  seen.add(routine);
  const values = findAll(
    routine,
    (node) => ts.isIdentifier(node) || ts.isPropertyAccessExpression(node),
  );
  const changed = values.find(
    (value) =>
      isChanged(value, hierarchy) &&
      !collects(value, hierarchy) &&
      !isOwn(value, routine, hierarchy),
  );
  if (changed) return `changes \`${changed.getText()}\``;
  for (const call of findAll(routine, ts.isCallExpression)) {
    const { expression } = call;
    if (ts.isPropertyAccessExpression(expression) && isOwn(expression, routine, hierarchy))
      continue;
    const isUnknown =
      (hierarchy.checker.getTypeAtLocation(expression).flags & ts.TypeFlags.Any) !== 0;
    if (isUnknown && ts.isExpressionStatement(call.parent))
      return `calls \`${expression.getText()}\``;
    if (bodiesOf(call, hierarchy).some((body) => changeIn(body, hierarchy, seen)))
      return `calls \`${expression.getText()}\`, which changes something`;
  }
  return undefined;
}

/** The code makes an object of a family of the program's classes, and hands back nothing else. */
export function onlyMakes(
  code: readonly ts.Node[],
  hierarchy: Hierarchy,
  seen = new Set<ts.Node>(),
): boolean {
  function makes(value: ts.Node): boolean {
    if (ts.isConditionalExpression(value)) return [value.whenTrue, value.whenFalse].some(makes);
    if (isAssignment(value)) return makes(value.right);
    const kind = ts.isNewExpression(value) ? hierarchy.kindOf(value) : undefined;
    if (kind) return hierarchy.parentsOf(kind).length > 0;
    if (!ts.isCallExpression(value)) return false;
    const [body] = bodiesOf(value, hierarchy);
    if (!body) return value.arguments.some(makes);
    // Another object's method may hand back a new outcome, and still do the work.
    const isOfAnother = /\./.test(value.expression.getText().replace(/^(this|[A-Z]\w*)\./, ''));
    return (
      !isOfAnother && !seen.has(body) && onlyMakes([body], hierarchy, new Set([...seen, body]))
    );
  }
  const nodes = code.flatMap((node) => [node, ...findAll(node, () => true)]);
  const results = nodes.filter(ts.isReturnStatement).flatMap(({ expression }) => expression ?? []);
  const made = results.filter((result) => !/^(null|undefined)$/.test(result.getText()));
  if (made.length > 0) return made.every(makes);
  const effects = nodes.filter(ts.isExpressionStatement).map(({ expression }) => expression);
  const values =
    effects.length > 0
      ? effects
      : code.map((node) => (ts.isArrowFunction(node) ? node.body : node));
  return values.length > 0 && values.every(makes);
}

/** `moves.push(new PlayCard())` is how a parser hands on what it has made. */
function collects({ parent }: ts.Node, hierarchy: Hierarchy): boolean {
  const isNew = (argument: ts.Expression): boolean => {
    const value = constantOf(argument, hierarchy.checker);
    return /^(new |\{)/.test(value.getText()) || onlyMakes([value], hierarchy);
  };
  const call = parent.parent;
  return (
    ts.isCallExpression(call) && parent.getText().endsWith('.push') && call.arguments.every(isNew)
  );
}

/** The program's own bodies that a call may run. */
function bodiesOf(call: ts.CallExpression, hierarchy: Hierarchy): ts.Node[] {
  const declared = hierarchy.checker.getResolvedSignature(call)?.declaration;
  if (!declared || declared.getSourceFile().isDeclarationFile) return [];
  const { expression } = call;
  if (!ts.isPropertyAccessExpression(expression)) return [declared];
  const kind = hierarchy.kindOf(expression.expression);
  const family = kind ? hierarchy.descendantsOf(kind) : [];
  return [
    declared,
    ...family.flatMap((one) => hierarchy.lookUp(one, expression.name.text)?.body ?? []),
  ];
}

/** One of the function's own variables, or a part of something that it has made itself. */
function isOwn(value: ts.Node, routine: ts.Node, { checker }: Hierarchy): boolean {
  const root = value.getFirstToken() ?? value;
  if (root.kind === ts.SyntaxKind.ThisKeyword) return ts.isConstructorDeclaration(routine);
  const declaration = checker.getSymbolAtLocation(root)?.valueDeclaration;
  if (!declaration || !ts.findAncestor(declaration, (node) => node === routine)) return false;
  if (
    ts.isVariableDeclaration(declaration) &&
    declaration.parent.parent.parent === declaration.getSourceFile()
  )
    return false;
  const isReplaced =
    !ts.isPropertyAccessExpression(value.parent) && !ts.isElementAccessExpression(value.parent);
  if (value === root && isReplaced) return true;
  const origin = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  const isAlias =
    origin && (ts.isPropertyAccessExpression(origin) || ts.isElementAccessExpression(origin));
  return !ts.isParameter(declaration) && !isAlias;
}
