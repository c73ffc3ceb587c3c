// Finds classes that hold too little, and classes that hold too much.
import ts from 'typescript';
import { type MemberSyntax, nameOf } from '../../compiler/class-model';
import { findAll, has, isAssignment } from '../../compiler/syntax';
import type { Hierarchy } from '../hierarchy';
import type { Observation } from './finding';

const MAX = { lines: 150, methods: 20 };

export function hollowSubclassesIn(hierarchy: Hierarchy): Observation[] {
  return hierarchy.classes.flatMap((node): Observation[] => {
    const superclass = hierarchy.superclassOf(node);
    if (!superclass || has(node, 'Abstract') || hierarchy.isError(node)) return [];
    const sentence = `${nameOf(node)} extends ${nameOf(superclass)}, and has no method of its own.`;
    return hierarchy.membersOf(node).every(isData)
      ? [{ kind: 'hollow-subclass', node, sentence }]
      : [];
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

/** A field, or a constructor that only stores values or hands them to inherited code. */
function isData({ member, node, body }: MemberSyntax): boolean {
  if (findAll(node, ts.isFunctionLike).length > 0) return false;
  if (member.form !== 'constructor') return member.form === 'field';
  const statements = body?.body && ts.isBlock(body.body) ? body.body.statements : [];
  return statements.every(
    (one) =>
      ts.isExpressionStatement(one) &&
      (isAssignment(one.expression) || /^(super|this\.\w+)\s*\(/.test(one.getText())),
  );
}
