// Questions for the oral defence, on the student's own lines.
import ts from 'typescript';
import { nameOf, routineOf } from '../compiler/class-model';
import { baseOf, constantOf, has, isPrivate, lineOf } from '../compiler/syntax';
import type { Hierarchy } from './hierarchy';

export interface Question {
  readonly node: ts.Node;
  readonly question: string;
  readonly answer: string;
}

/** At most three, and one of each sort. A question is asked only if its answer is certain. */
export function questionsAbout(hierarchy: Hierarchy): Question[] {
  const calls = hierarchy
    .all(ts.isCallExpression)
    .map(({ expression }) => expression)
    .filter(ts.isPropertyAccessExpression);
  const moveFirst = [...calls.filter(({ name }) => name.text === 'move'), ...calls];
  const called = calls.map(({ name }) => name.text);
  const sorts = [
    moveFirst.flatMap((call) => aboutDispatch(call, hierarchy)),
    calls.flatMap((call) => aboutSuper(call, hierarchy)),
    hierarchy.classes.flatMap((kind) => aboutInheriting(kind, called, hierarchy)),
    hierarchy.classes.flatMap((kind) => aboutAbstract(kind, hierarchy)),
  ];
  return sorts.flatMap((sort) => sort.slice(0, 1)).slice(0, 3);
}

/** It is asked only where the types say which family the object is of, and not which class. */
function aboutDispatch(node: ts.PropertyAccessExpression, hierarchy: Hierarchy): Question[] {
  const [method, declared] = [node.name.text, hierarchy.kindOf(node.expression)];
  const isKnown =
    node.expression.kind === ts.SyntaxKind.SuperKeyword ||
    ts.isNewExpression(constantOf(node.expression, hierarchy.checker));
  if (!declared || isKnown || method.startsWith('#')) return [];
  const { checker } = hierarchy;
  const family = [declared, ...hierarchy.descendantsOf(declared)];
  const type = checker.getTypeAtLocation(node.expression).getNonNullableType();
  const isThis = node.expression.kind === ts.SyntaxKind.ThisKeyword;
  const fits = (other: ts.Type): boolean => !isThis && checker.isTypeAssignableTo(other, type);
  if (family.length < 2 || (!isThis && !node.getSourceFile().fileName.endsWith('ts'))) return [];
  // A plain object that fits has no class to name.
  const objects = hierarchy
    .all(ts.isObjectLiteralExpression)
    .map((one) => checker.getTypeAtLocation(one));
  if (objects.some((object) => object.getProperty(method) && fits(object))) return [];
  const concrete = hierarchy.classes.filter(
    (kind) =>
      !has(kind, 'Abstract') && (family.includes(kind) || fits(checker.getTypeAtLocation(kind))),
  );
  const bodies = concrete.flatMap((kind) => {
    const found = hierarchy.lookUp(kind, method);
    return found?.body ? { ...found, kind } : [];
  });
  // A field hides every method of its name, so the search would not go as the answer says.
  if (bodies.some(({ member }) => member.form !== 'method')) return [];
  if (new Set(bodies.map(({ owner }) => owner)).size < 2) return [];
  const question = `Line ${lineOf(node.name)} calls \`${method}\` on ${one(hierarchy.nameOf(declared))}. Which bodies can run?`;
  const answers = bodies.map(
    ({ owner, kind }) => `${nameOf(owner)}.${method} for ${one(nameOf(kind))}`,
  );
  const answer = `The object's class decides. The types allow ${answers.join('; ')}.`;
  return [{ node: node.name, question, answer }];
}

function aboutSuper(node: ts.PropertyAccessExpression, hierarchy: Hierarchy): Question[] {
  const kind =
    node.expression.kind === ts.SyntaxKind.SuperKeyword
      ? ts.findAncestor(node, ts.isClassLike)
      : undefined;
  const superclass = kind && hierarchy.superclassOf(kind);
  const method = node.name.text;
  const found = superclass && hierarchy.lookUp(superclass, method);
  if (!found || !routineOf(node)?.endsWith(`.${method}`)) return [];
  const question = `Line ${lineOf(node)} calls \`super.${method}\`. Which body runs, and what would \`this.${method}\` do there?`;
  const answer = `${nameOf(found.owner)}.${method} runs, on the same object. With \`this\`, the search would begin at the object's own class.`;
  return [{ node, question, answer }];
}

function aboutInheriting(
  node: ts.ClassLikeDeclaration,
  called: readonly string[],
  hierarchy: Hierarchy,
): Question[] {
  const names = hierarchy
    .chainOf(node)
    .flatMap((kind) => hierarchy.membersOf(kind).map(({ member }) => member.name));
  const inherited = names
    .filter((name) => called.includes(name))
    .flatMap((name) => hierarchy.lookUp(node, name) ?? [])
    .find(
      ({ owner, member: { form, isAbstract, name }, node: declaration }) =>
        owner !== node && form === 'method' && !isAbstract && !isPrivate(declaration, name),
    );
  if (!inherited || has(node, 'Abstract')) return [];
  const question = `${nameOf(node)}, on line ${lineOf(node)}, has no \`${inherited.member.name}\`. What happens when that is called on ${one(nameOf(node))}?`;
  const answer = `The search goes up, and runs the body in ${nameOf(inherited.owner)}. There, \`this\` is still the ${nameOf(node)}.`;
  return [{ node, question, answer }];
}

function aboutAbstract(node: ts.ClassLikeDeclaration, hierarchy: Hierarchy): Question[] {
  if (!has(node, 'Abstract') || baseOf(node) || hierarchy.descendantsOf(node).length === 0)
    return [];
  const shared = hierarchy
    .membersOf(node)
    .filter(({ member, node }) => !member.isAbstract && !isPrivate(node, member.name))
    .map(({ member }) => member.name);
  if (shared.length === 0) return [];
  const answer = `Its subclasses share ${[...new Set(shared)].join(', ')}, and an interface holds no code.`;
  const question = `${nameOf(node)}, on line ${lineOf(node)}, is an abstract class. Why is it not an interface?`;
  return [{ node, question, answer }];
}

function one(name: string): string {
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}
