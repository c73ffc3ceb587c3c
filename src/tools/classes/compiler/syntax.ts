// Small questions about a syntax tree.
import ts from 'typescript';

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Every node below this one that passes a test. */
export function findAll<T extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is T): T[];
export function findAll(root: ts.Node, test: (node: ts.Node) => boolean): ts.Node[];
export function findAll(root: ts.Node, test: (node: ts.Node) => boolean): ts.Node[] {
  const found: ts.Node[] = [];
  root.forEachChild(function visit(node) {
    if (test(node)) found.push(node);
    node.forEachChild(visit);
  });
  return found;
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

export function has(node: ts.Declaration, modifier: keyof typeof ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[modifier]) !== 0;
}

export function isPrivate(member: ts.Declaration, name: string): boolean {
  return name.startsWith('#') || has(member, 'Private');
}

/** `this.name` */
export function isOnThis(node: ts.Node): node is ts.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function nameOfPlace({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** The value of a `const`, or of a member of an object such as `Verbs.Play`. Any other is itself. */
export function constantOf(value: ts.Expression, checker: ts.TypeChecker): ts.Expression {
  const declaration = checker.getSymbolAtLocation(value)?.valueDeclaration;
  if (!declaration) return value;
  if (ts.isPropertyAssignment(declaration))
    return /^[A-Z]/.test(value.getText()) ? declaration.initializer : value;
  const isConstant =
    ts.isVariableDeclaration(declaration) &&
    ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
  return (isConstant ? declaration.initializer : undefined) ?? value;
}

export function awaitsAtTop(tree: ts.SourceFile): boolean {
  const waits = findAll(
    tree,
    (node) => ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword,
  );
  return waits.some((node) => !ts.findAncestor(node, ts.isFunctionLike));
}

/** What stands after `extends`. */
export function baseOf(kind: ts.ClassLikeDeclaration): ts.Expression | undefined {
  return kind.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    ?.expression;
}
