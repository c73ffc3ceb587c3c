// What the source says of a class. The recorder and `hanabi design` share this model.
import ts from 'typescript';
import { findAll, has, isAssignment, isOnThis, lineOf, type Place } from './syntax';

export interface ClassModel extends Place {
  readonly name: string;
  readonly isAbstract: boolean;
  readonly members: readonly Member[];
}

export interface Member {
  readonly name: string;
  /** An arrow is a field that holds a function. */
  readonly form: 'constructor' | 'method' | 'arrow' | 'accessor' | 'field';
  readonly isAbstract: boolean;
  readonly isStatic: boolean;
  /** Whether its caller gets a promise or a generator, and not what `return` gives. */
  readonly answersLater: boolean;
  /** The name of each, and its declared type. A rest parameter has no name. */
  readonly parameters: readonly (readonly [name: string, type: string])[];
  readonly line: number;
  readonly source: string;
}

/** A member, with its place in the syntax tree and the function that is its body, if it has one. */
export interface MemberSyntax {
  readonly member: Member;
  readonly node: ts.Declaration;
  readonly body: ts.FunctionLikeDeclaration | undefined;
}

export function modelOf(node: ts.ClassLikeDeclaration, file: string): ClassModel {
  const members = membersOf(node).map(({ member }) => member);
  return {
    name: nameOf(node),
    file,
    line: lineOf(node),
    isAbstract: has(node, 'Abstract'),
    members,
  };
}

export function membersOf(owner: ts.ClassLikeDeclaration): MemberSyntax[] {
  const declared = owner.members.flatMap((node): MemberSyntax[] => {
    if (ts.isPropertyDeclaration(node)) return [field(node, node.name, node.initializer)];
    if (ts.isAccessor(node)) return [described(node, node.name.getText(), 'accessor', node)];
    // An overload only declares what the body below it accepts.
    if (ts.isMethodDeclaration(node) && (node.body ?? has(node, 'Abstract'))) {
      return [described(node, node.name.getText(), 'method', node.body && node)];
    }
    if (!ts.isConstructorDeclaration(node) || !node.body) return [];
    const fields = node.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, node));
    return [
      described(node, 'constructor', 'constructor', node),
      ...fields.map((one) => field(one, one.name)),
    ];
  });
  // `this.move = (cmd) => ...` makes a member, and in JavaScript so does `this.board = board`.
  const assigned = findAll(owner, isAssignment).flatMap((node) =>
    isOnThis(node.left) && ts.findAncestor(node, ts.isClassLike) === owner
      ? field(node, node.left.name, node.right)
      : [],
  );
  return [...declared, ...assigned].filter(
    ({ member, body }, index, all) =>
      index < declared.length ||
      (body ?? all.findIndex((other) => other.member.name === member.name) === index),
  );
}

/** A class with no name gets that of its variable, or a label that says where it comes from. */
export function nameOf(node: ts.ClassLikeDeclaration): string {
  const name = ts.getNameOfDeclaration(node)?.getText();
  if (name && name !== 'exports') return name;
  const maker = ts.findAncestor(node, ts.isFunctionLike);
  const origin =
    (maker && ts.getNameOfDeclaration(maker)?.getText()) ??
    node.getSourceFile().fileName.replace(/.*\//, '');
  return `(class in ${origin})`;
}

/** The type that is written after a name, on one line. It is empty if there is none. */
export function typeOf({ type }: ts.ParameterDeclaration | ts.VariableDeclaration): string {
  return type?.getText().replace(/\s+/g, ' ') ?? '';
}

/** The method or function that a node is in, such as `Board.play`. */
export function routineOf(node: ts.Node): string | undefined {
  const routine = ts.findAncestor(node, ts.isFunctionLike);
  if (!routine) return undefined;
  const holder = ts.isPropertyDeclaration(routine.parent) ? routine.parent : routine;
  const name = ts.isConstructorDeclaration(holder)
    ? 'constructor'
    : ts.getNameOfDeclaration(holder)?.getText();
  if (!name) return routineOf(routine.parent);
  return ts.isClassLike(holder.parent) ? `${nameOf(holder.parent)}.${name}` : name;
}

function field(node: ts.Declaration, name: ts.Node, value?: ts.Expression): MemberSyntax {
  const body =
    value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
  return described(node, name.getText(), body ? 'arrow' : 'field', body);
}

function described(
  node: ts.Declaration,
  name: string,
  form: Member['form'],
  body: MemberSyntax['body'],
): MemberSyntax {
  const tree = node.getSourceFile();
  const start = node.getStart(tree, true);
  const indent = new RegExp(
    `\r?\n[ \t]{0,${tree.getLineAndCharacterOfPosition(start).character}}`,
    'g',
  );
  const source = tree.text.slice(start, node.end).replace(indent, '\n');
  const member = {
    name,
    form,
    isAbstract: has(node, 'Abstract'),
    isStatic: has(node, 'Static'),
    answersLater: body !== undefined && (has(body, 'Async') || body.asteriskToken !== undefined),
    parameters: (body?.parameters ?? [])
      .map((one) => [one.dotDotDotToken ? '' : one.name.getText(), typeOf(one)] as const)
      .filter(([name]) => name !== 'this'),
    line: lineOf(node),
    source,
  };
  return { member, node, body };
}
