// Finds classes that hold too little, and classes that hold too much.
import ts from 'typescript';
import { type MemberSyntax, nameOf } from '../../compiler/class-model';
import { findAll, has, isAssignment } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import { listOf, type Observation } from './finding';

const MAX = { lines: 150, methods: 20 };

/** Three or more such subclasses of one class are one habit, and one finding. */
export function hollowSubclassesIn(hierarchy: Hierarchy): Observation[] {
  const hollow = hierarchy.classes.filter(
    (kind) =>
      !has(kind, 'Abstract') && !hierarchy.isError(kind) && hierarchy.membersOf(kind).every(isData),
  );
  return hierarchy.classes.flatMap((superclass) => {
    const siblings = hollow.filter((kind) => hierarchy.superclassOf(kind) === superclass);
    const others = siblings.length > 2 ? siblings.splice(1).map(nameOf) : [];
    const likewise = others.length > 0 ? ` The same holds for ${listOf(others, 10)}.` : '';
    return siblings.map((node): Observation => ({
      kind: 'hollow-subclass',
      node,
      sentence: `${nameOf(node)} has no behaviour of its own: at most its data differs from that of ${nameOf(superclass)}.${likewise}`,
    }));
  });
}

export function largeClassesIn(hierarchy: Hierarchy): Observation[] {
  return hierarchy.classes.flatMap((node): Observation[] => {
    const lines = node
      .getText()
      .split('\n')
      .filter((line) => !/^\s*($|\/\/|\/?\*)/.test(line)).length;
    const methods = hierarchy
      .membersOf(node)
      .filter(({ member }) => ['method', 'arrow'].includes(member.form)).length;
    if (lines <= MAX.lines && methods <= MAX.methods) return [];
    const sentence = `${nameOf(node)} has ${lines} lines of code and ${methods} methods; past ${MAX.lines} lines or ${MAX.methods} methods, a class often has several jobs.`;
    return [{ kind: 'large-class', node, sentence }];
  });
}

/** A field, a constructor that only stores values or hands them to inherited code, or a method that only gives a label. */
function isData({ member, node, body }: MemberSyntax): boolean {
  if (!body?.body) return member.form === 'field' && findAll(node, ts.isFunctionLike).length === 0;
  if (findAll(body.body, ts.isFunctionLike).length > 0) return false;
  const statements = ts.isBlock(body.body) ? body.body.statements : [];
  if (member.form === 'constructor') {
    return statements.every(
      (one) =>
        ts.isExpressionStatement(one) &&
        (isAssignment(one.expression) || /^(super|this\.\w+)\s*\(/.test(one.getText())),
    );
  }
  const [only] = statements;
  const value =
    only && ts.isReturnStatement(only) && body.parameters.length === 0
      ? only.expression
      : undefined;
  const isLabel =
    member.form === 'accessor' || /^get|name$|^(kind|type|symbol|label)$/i.test(member.name);
  return value !== undefined && isLabel && ts.isLiteralExpression(value);
}
