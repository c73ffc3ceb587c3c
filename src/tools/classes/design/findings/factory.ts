// A factory or a parser may ask for a kind, since its branches only make objects.
import ts from 'typescript';
import { routineOf } from '../../compiler/class-model';
import { findAll, isAssignment } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';

/** `branch` is the code that the test leads to. */
export function isInFactory(
  test: ts.Node,
  branch: readonly ts.Node[],
  hierarchy: Hierarchy,
): boolean {
  if (branch.some((node) => returnsSubclass(node, hierarchy))) return true;
  // An object of a family could have been asked to make the thing itself.
  const subject = ts.isCaseClause(test) ? test.parent.parent.expression : test;
  const kinds = within([subject])
    .filter(ts.isExpression)
    .flatMap((value) => hierarchy.kindOf(value) ?? []);
  if (kinds.some((kind) => hierarchy.descendantsOf(kind).length > 0)) return false;

  // A parser may also check its words, or step through them.
  if (
    /pars|factory/i.test(routineOf(test) ?? '') &&
    within(branch).some((node) => makes(node, hierarchy))
  )
    return true;
  const routine = ts.findAncestor(test, ts.isFunctionLike);
  return onlyMakes(branch, hierarchy) || (routine !== undefined && onlyMakes([routine], hierarchy));
}

/** It makes an object, and does nothing but hand that on. */
function onlyMakes(
  code: readonly ts.Node[],
  hierarchy: Hierarchy,
  callers: readonly ts.Node[] = [],
): boolean {
  const nodes = within(code);
  const effects = nodes
    .filter(ts.isExpressionStatement)
    .map(({ expression }) => (isAssignment(expression) ? expression.right : expression));
  const results = nodes.filter(ts.isReturnStatement).flatMap(({ expression }) => expression ?? []);
  const isMere = (result: ts.Node): boolean =>
    ts.isIdentifier(result) || result.kind === ts.SyntaxKind.NullKeyword;
  const holdsMaking = (some: readonly ts.Node[]): boolean =>
    within(some).some((node) => makes(node, hierarchy, callers));
  return (
    holdsMaking(code) &&
    [...effects, ...results.filter((result) => !isMere(result))].every((value) =>
      holdsMaking([value]),
    )
  );
}

function makes(node: ts.Node, hierarchy: Hierarchy, callers: readonly ts.Node[] = []): boolean {
  if (ts.isNewExpression(node))
    return hierarchy.kindOf(node) !== undefined && !ts.isThrowStatement(node.parent);
  if (ts.isObjectLiteralExpression(node)) return !ts.isCallExpression(node.parent);
  if (ts.isIdentifier(node)) {
    // `return PlayCard`, to be made by the caller.
    const isHandedOn = ts.isReturnStatement(node.parent) || ts.isConditionalExpression(node.parent);
    return (
      isHandedOn && hierarchy.checker.getTypeAtLocation(node).getConstructSignatures().length > 0
    );
  }
  const callee = ts.isCallExpression(node)
    ? hierarchy.checker.getResolvedSignature(node)?.declaration
    : undefined;
  if (!callee || callers.includes(callee) || callers.length > 2) return false;
  return onlyMakes([callee], hierarchy, [...callers, callee]);
}

function returnsSubclass(node: ts.Node, hierarchy: Hierarchy): boolean {
  const last = ts.isBlock(node) ? node.statements.at(-1) : node;
  const made = last && ts.isReturnStatement(last) ? last.expression : last;
  const kind = made && ts.isNewExpression(made) ? hierarchy.kindOf(made) : undefined;
  return kind !== undefined && hierarchy.parentsOf(kind).length > 0;
}

function within(nodes: readonly ts.Node[]): ts.Node[] {
  return nodes.flatMap((node) => [node, ...findAll(node, () => true)]);
}
