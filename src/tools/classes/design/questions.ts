// Questions for the oral defence, on the student's own lines.
import ts from 'typescript';
import { nameOf, routineOf } from '../compiler/class-model';
import { has, lineOf } from '../compiler/syntax';
import type { Observation } from './findings/finding';
import type { Hierarchy } from './hierarchy';

export interface Question {
  readonly node: ts.Node;
  readonly question: string;
  readonly answer: string;
}

/** One question of each sort, as long as there are sorts, and then more of the first. */
export function questionsAbout(
  hierarchy: Hierarchy,
  observations: readonly Observation[],
): Question[] {
  const calls = hierarchy
    .all(ts.isCallExpression)
    .map(({ expression }) => expression)
    .filter(ts.isPropertyAccessExpression);
  const sorts = [
    calls
      .flatMap((call) => aboutDispatch(call, hierarchy))
      .sort(
        (a, b) => Number(b.question.includes('`move`')) - Number(a.question.includes('`move`')),
      ),
    observations
      .filter(({ kind }) => kind === 'asks-kind' || kind === 'knows-subclass')
      .map(aboutBranch),
    calls.flatMap((call) => aboutSuper(call, hierarchy)),
    hierarchy.classes.flatMap((kind) => aboutInheriting(kind, hierarchy)),
    hierarchy.classes
      .filter((kind) => has(kind, 'Abstract'))
      .map((kind) => aboutAbstract(kind, hierarchy)),
  ];
  const routines = [
    ...hierarchy.all(ts.isMethodDeclaration),
    ...hierarchy.all(ts.isFunctionDeclaration),
  ];
  const longest = routines
    .sort((a, b) => b.getWidth() - a.getWidth())
    .slice(0, 3)
    .map(aboutRoutine);
  return [
    ...sorts.flatMap((sort) => sort.slice(0, 1)),
    ...sorts.flatMap((sort) => sort.slice(1)),
    ...longest,
  ].slice(0, 3);
}

function aboutDispatch(node: ts.PropertyAccessExpression, hierarchy: Hierarchy): Question[] {
  if (node.expression.kind === ts.SyntaxKind.SuperKeyword) return [];
  const method = node.name.text;
  const declared = hierarchy.kindOf(node.expression);
  const isUntyped = hierarchy.checker.getTypeAtLocation(node.expression).flags & ts.TypeFlags.Any;
  // In JavaScript a parameter has no type, so any class with such a method may be meant.
  const possible = declared
    ? [declared, ...hierarchy.descendantsOf(declared)]
    : isUntyped
      ? hierarchy.classes
      : [];
  const concrete = possible.filter(ts.isClassLike).filter((kind) => !has(kind, 'Abstract'));
  const bodies = concrete.flatMap((kind) => {
    const found = hierarchy.lookUp(kind, method);
    return found?.body ? `${nameOf(found.owner)}.${method} for ${one(nameOf(kind))}` : [];
  });
  const isAbstract =
    declared &&
    (ts.isInterfaceDeclaration(declared) || hierarchy.lookUp(declared, method)?.member.isAbstract);
  if (new Set(bodies.map((body) => body.split(' for ')[0])).size < (isAbstract ? 1 : 2)) return [];
  const target = declared ? one(hierarchy.nameOf(declared)) : `\`${node.expression.getText()}\``;
  const question = `Line ${lineOf(node.name)} calls \`${method}\` on ${target}. Which bodies can run?`;
  return [
    { node: node.name, question, answer: `The object's class decides: ${bodies.join('; ')}.` },
  ];
}

function aboutBranch({ node }: Observation): Question {
  const question = `Line ${lineOf(node)} asks what kind of thing it has. What must change if one more kind is added?`;
  return {
    node,
    question,
    answer:
      'This test and each one like it. With a method in each kind, only a new class and the place that makes it.',
  };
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
  return [
    {
      node,
      question,
      answer: `${nameOf(found.owner)}.${method} runs, on the same object. With \`this\`, the method would call itself again.`,
    },
  ];
}

function aboutInheriting(node: ts.ClassLikeDeclaration, hierarchy: Hierarchy): Question[] {
  const names = hierarchy
    .chainOf(node)
    .flatMap((kind) => hierarchy.membersOf(kind).map(({ member }) => member.name));
  const inherited = names
    .flatMap((name) => hierarchy.lookUp(node, name) ?? [])
    .find(
      ({ owner, member, node: declaration }) =>
        owner !== node &&
        member.form === 'method' &&
        !member.isAbstract &&
        !member.name.startsWith('#') &&
        !has(declaration, 'Private'),
    );
  if (!inherited) return [];
  const question = `${nameOf(node)}, on line ${lineOf(node)}, has no \`${inherited.member.name}\`. What happens when that is called on ${one(nameOf(node))}?`;
  return [
    {
      node,
      question,
      answer: `The search goes up, and runs the body in ${nameOf(inherited.owner)}. There, \`this\` is still the ${nameOf(node)}.`,
    },
  ];
}

function aboutAbstract(node: ts.ClassLikeDeclaration, hierarchy: Hierarchy): Question {
  const shared = hierarchy
    .membersOf(node)
    .filter(({ member }) => !member.isAbstract && member.form !== 'constructor')
    .map(({ member }) => member.name);
  const answer =
    shared.length > 0
      ? `Its subclasses share ${shared.join(', ')}, and an interface holds no code.`
      : 'It holds no code and no field, so an interface would do.';
  return {
    node,
    question: `${nameOf(node)}, on line ${lineOf(node)}, is an abstract class. Why is it not an interface?`,
    answer,
  };
}

function aboutRoutine(node: ts.FunctionLikeDeclaration): Question {
  const question = `Say what ${routineOf(node)}, on line ${lineOf(node)}, does. Which object should each part of it belong to?`;
  return {
    node,
    question,
    answer: 'There is no single answer. A good one puts each step beside the data that it uses.',
  };
}

function one(name: string): string {
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}
