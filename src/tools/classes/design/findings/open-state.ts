// Finds state that other classes can change: open fields, and private lists that are handed out.
import ts from 'typescript';
import { type MemberSyntax, nameOf } from '../../compiler/class-model';
import { findAll, has, isAssignment, isOnThis, nameOfPlace } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import type { Observation } from './finding';

const CHANGERS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

/** A public field, and the places outside its object that were seen to change it. */
interface OpenField extends MemberSyntax {
  readonly owner: ts.ClassLikeDeclaration;
  readonly writes: readonly ts.Node[];
}

/** One place for each class. Those that are changed from outside most often come first. */
export function openStateIn(hierarchy: Hierarchy): Observation[] {
  const open = openFieldsIn(hierarchy);
  const fieldsOf = (kind: ts.Node): OpenField[] => open.filter(({ owner }) => owner === kind);
  const writesTo = (kind: ts.Node): number => fieldsOf(kind).flatMap(({ writes }) => writes).length;
  const owners = [...new Set(open.map(({ owner }) => owner))];
  return owners
    .sort((a, b) => writesTo(b) - writesTo(a))
    .map((kind) => {
      const written = fieldsOf(kind).filter(({ writes }) => writes.length > 0);
      const others = fieldsOf(kind).filter((field) => !written.includes(field));
      const names = others.map(({ member }) => member.name).join(', ');
      const changes = written.map(
        ({ member, writes }) =>
          `${member.name} at ${[...new Set(writes.map((write) => nameOfPlace(hierarchy.placeOf(write))))].join(', ')}`,
      );
      const sentence =
        written.length > 0
          ? `${nameOf(kind)} is changed from outside: ${changes.join('; ')}.${names && ` Also public: ${names}.`}`
          : `These fields of ${nameOf(kind)} are public, so any code may change them: ${names}.`;
      return { kind: 'open-state', node: (written[0] ?? others[0])?.node ?? kind, sentence };
    });
}

export function openFieldsIn(hierarchy: Hierarchy): OpenField[] {
  const changes = hierarchy
    .all(ts.isPropertyAccessExpression)
    .filter((one) => isChanged(one, hierarchy) && !isPlain(one.expression, hierarchy));
  return hierarchy.classes.flatMap((owner) => {
    const family = [...hierarchy.descendantsOf(owner), ...hierarchy.chainOf(owner)];
    const hasBehaviour = family.some((one) => hierarchy.membersOf(one).some(isBehaviour));
    if (hierarchy.isError(owner)) return [];

    return hierarchy.membersOf(owner).flatMap((field) => {
      const { member, node } = field;
      const isTypeScript = node.getSourceFile().fileName.endsWith('ts');
      if (member.form !== 'field' || member.isAbstract || isHidden(node, member.name)) return [];
      // In TypeScript, an assignment declares nothing: that field is inherited.
      if (isTypeScript && ts.isBinaryExpression(node)) return [];
      const own = changes.filter(({ name }) =>
        hierarchy.checker.getSymbolAtLocation(name)?.declarations?.includes(node),
      );
      const writes = own.filter((change) => !isFromInside(change, owner));
      // JavaScript has no `readonly`, and a field that only its constructor sets is as good.
      const isSetOnce = own.every((change) => ts.findAncestor(change, ts.isConstructorDeclaration));
      const isGuarded = isTypeScript
        ? has(node, 'Readonly')
        : isSetOnce || member.name.startsWith('_');
      return (isGuarded || !hasBehaviour) && writes.length === 0 ? [] : { ...field, owner, writes };
    });
  });
}

/** `{ ...card }` has the fields of a card, but is none. */
function isPlain(value: ts.Expression, { checker }: Hierarchy): boolean {
  const flags = checker.getTypeAtLocation(value).getSymbol()?.flags ?? 0;
  return (flags & ts.SymbolFlags.ObjectLiteral) !== 0;
}

/** A change through `this`, or one that is written in the field's own class. */
function isFromInside(
  change: ts.PropertyAccessExpression,
  owner: ts.ClassLikeDeclaration,
): boolean {
  return isOnThis(change) || ts.findAncestor(change, (node) => node === owner) !== undefined;
}

export function leaksIn(hierarchy: Hierarchy): Observation[] {
  const { checker } = hierarchy;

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

function isChangeable(type: ts.Type | undefined): boolean {
  return /^(Array|Map|Set)$/.test(type?.getNonNullableType().getSymbol()?.name ?? '');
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
export function isChanged(value: ts.Node, hierarchy: Hierarchy): boolean {
  const { parent } = value;
  if (isAssignment(parent)) return parent.left === value;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  }
  if (ts.isNonNullExpression(parent)) return isChanged(parent, hierarchy);
  if (ts.isElementAccessExpression(parent))
    return parent.expression === value && isChanged(parent, hierarchy);
  if (!ts.isPropertyAccessExpression(parent) || !ts.isCallExpression(parent.parent)) return false;
  // A method `add` of one of the program's own classes is that class's business.
  return (
    CHANGERS.test(parent.name.text) && isChangeable(hierarchy.checker.getTypeAtLocation(value))
  );
}
