// The part of the rewriting that lets a program be followed line by line.
import ts from 'typescript';
import { has, lineOf } from '../compiler/syntax';
import { asCode, type Insertions } from './insertions';
import { isCode, variablesAt } from './variables';

/** Gives the file's own statements a frame, as each function has one. */
export function reportTopLevel(tree: ts.SourceFile, insertions: Insertions): void {
  const frame = `const __call = __probe.top(${asCode(tree.fileName)}, ${asCode(tree.text)}); `;
  const first = tree.statements.find((one) => !isDirective(one));
  if (!first) return;
  insertions.add(first.getStart(), frame);
  insertions.add(tree.statements.end, `; __call.has(${variablesAt(tree, tree.end)});`);
}

/** Lets a statement, or the first value of a field, say that it is about to run. */
export function reportLine(node: ts.Node, insertions: Insertions): void {
  if (ts.isPropertyDeclaration(node) && node.initializer) return reportField(node, insertions);
  const at = (place: ts.Node): string =>
    `__probe.isWatched && __call.at(${lineOf(place)}, ${variablesAt(place)})`;
  const round = repeatedPartOf(node);
  if (round) insertions.around(round, `(${at(round)}, `, ')');
  if (!isWorthAStop(node)) return;
  if ('statements' in node.parent) insertions.add(node.getStart(), `${at(node)}; `);
  else insertions.around(node, `{ ${at(node)}; `, ' }');
}

/** Such as 'use strict', which counts only if nothing stands before it. */
export function isDirective(node: ts.Node): boolean {
  return ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
}

/** A field of ours goes before it. To wrap its value would cost a function its name. */
function reportField(field: ts.PropertyDeclaration, insertions: Insertions): void {
  const place = asCode({ file: field.getSourceFile().fileName, line: lineOf(field.name) });
  const report = `__probe.field(this, ${asCode(field.name.getText())}, ${place})`;
  const text = has(field, 'Static') ? `static { ${report}; }` : `#__at${field.pos} = ${report};`;
  insertions.add(field.getStart(), `; ${text} `);
}

function repeatedPartOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return node.expression;
  return ts.isForStatement(node) ? node.incrementor : undefined;
}

function isWorthAStop(node: ts.Node): boolean {
  if (!ts.isStatement(node) || ts.isLabeledStatement(node.parent) || isDirective(node))
    return false;
  if (ts.isVariableStatement(node)) return !node.declarationList.declarations.every(isCode);
  // A `while` stops at its condition.
  const isStep =
    node.kind >= ts.SyntaxKind.FirstStatement && node.kind <= ts.SyntaxKind.LastStatement;
  return (
    isStep && !ts.isWhileStatement(node) && !ts.isDoStatement(node) && !ts.isTryStatement(node)
  );
}
