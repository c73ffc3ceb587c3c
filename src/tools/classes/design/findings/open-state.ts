// Finds state that other classes can change: open fields, and private lists that are handed out.
import ts from 'typescript';
import { type MemberSyntax, nameOf, routineOf } from '../../compiler/class-model';
import { findAll, has, isAssignment, isOnThis, lineOf } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import type { Observation } from './finding';

const CHANGERS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

export function openStateIn(hierarchy: Hierarchy): Observation[] {
  const changes = hierarchy.all(ts.isPropertyAccessExpression).filter(isChanged);
  return hierarchy.classes.flatMap((kind) => {
    const members = hierarchy.membersOf(kind);
    const family = [kind, ...hierarchy.descendantsOf(kind)];
    const hasBehaviour = [...family, ...hierarchy.chainOf(kind)].some((one) =>
      hierarchy.membersOf(one).some(isBehaviour),
    );
    if (!hasBehaviour || hierarchy.isError(kind)) return [];

    return members.flatMap(({ member, node }): Observation[] => {
      if (
        member.form !== 'field' ||
        isHidden(node, member.name) ||
        has(node, 'Readonly') ||
        member.isAbstract
      )
        return [];
      const own = changes.filter(({ name }) =>
        hierarchy.checker.getSymbolAtLocation(name)?.declarations?.includes(node),
      );
      const outside = own.find(
        (change) => !family.some((one) => one === ts.findAncestor(change, ts.isClassLike)),
      );
      // JavaScript has no `readonly`, and a field that only its constructor sets is as good.
      const isSetOnce = own.every((change) => ts.findAncestor(change, ts.isConstructorDeclaration));
      if (
        !node.getSourceFile().fileName.endsWith('ts')
          ? !outside && (isSetOnce || member.name.startsWith('_'))
          : ts.isBinaryExpression(node)
      )
        return [];
      const seen = outside
        ? `${routineOf(outside) ?? 'code outside it'} does, on line ${lineOf(outside)}`
        : 'none was seen to';
      return [
        {
          kind: 'open-state',
          node,
          sentence: `Other classes can change ${nameOf(kind)}.${member.name}, and ${seen}.`,
        },
      ];
    });
  });
}

export function leaksIn(hierarchy: Hierarchy): Observation[] {
  const { checker } = hierarchy;
  const isChangeable = (type: ts.Type | undefined): boolean =>
    /^(Array|Map|Set)$/.test(type?.getNonNullableType().getSymbol()?.name ?? '');

  /** The private field in `this.#hands` or `this.#hands[0]`. */
  function privateFieldIn(value: ts.Expression): string | undefined {
    if (ts.isElementAccessExpression(value) || ts.isNonNullExpression(value))
      return privateFieldIn(value.expression);
    const field = isOnThis(value) ? checker.getSymbolAtLocation(value.name) : undefined;
    const declaration = field?.valueDeclaration;
    const isField = declaration && !ts.isAccessor(declaration);
    return isField && (isHidden(declaration, field.name) || field.name.startsWith('_'))
      ? field.name
      : undefined;
  }

  return hierarchy.classes.flatMap((kind) =>
    hierarchy.membersOf(kind).flatMap(({ member, node, body }): Observation[] => {
      if (!body?.body || isHidden(node, member.name) || member.name.startsWith('_')) return [];
      const returns = findAll(body, ts.isReturnStatement).filter(
        (one) => ts.findAncestor(one, ts.isFunctionLike) === body,
      );
      const values = ts.isBlock(body.body)
        ? returns.flatMap(({ expression }) => expression ?? [])
        : [body.body];
      const value = values.find(
        (one) => privateFieldIn(one) && isChangeable(checker.getTypeAtLocation(one)),
      );
      if (!value || !isChangeable(checker.getSignatureFromDeclaration(body)?.getReturnType()))
        return [];
      const sentence = `${nameOf(kind)}.${member.name} hands out its hidden ${privateFieldIn(value)} itself, so a caller can change it.`;
      return [{ kind: 'leak', node: value, sentence }];
    }),
  );
}

function isHidden(node: ts.Declaration, name: string): boolean {
  return name.startsWith('#') || has(node, 'NonPublicAccessibilityModifier');
}

/** A class that can only be made, compared and printed is plain data. */
function isBehaviour({ member }: MemberSyntax): boolean {
  return (
    ['method', 'arrow'].includes(member.form) &&
    !member.isStatic &&
    !/^(toString|equals|toJSON)$/.test(member.name)
  );
}

/** `a.x = 1`, `a.x++`, `a.x[0] = 1` or `a.x.push(1)`. */
function isChanged(value: ts.Node): boolean {
  const { parent } = value;
  if (isAssignment(parent)) return parent.left === value;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  }
  if (ts.isElementAccessExpression(parent)) return parent.expression === value && isChanged(parent);
  return (
    ts.isPropertyAccessExpression(parent) &&
    CHANGERS.test(parent.name.text) &&
    ts.isCallExpression(parent.parent)
  );
}
