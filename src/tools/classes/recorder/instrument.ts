// Rewrites a source file so that each body reports itself to the probe, which it finds in `__probe`.
// It only inserts text, and no line break, so every line keeps its number. It adds no `await`,
// and moves nothing, so everything is evaluated in the order in which it was.
import ts from 'typescript';
import {
  type ClassModel,
  type Member,
  membersOf,
  modelOf,
  routineOf,
} from '../compiler/class-model';
import { has, lineOf } from '../compiler/syntax';

export interface Choice {
  /** Whether the file is the user's, and not one of this package's. */
  readonly isOwn: boolean;
  /** Which bodies report themselves. Without it, all do. */
  readonly reports?: (owner: ClassModel, member: Member) => boolean;
  readonly guardsLoops?: boolean;
}

export function instrument(
  tree: ts.SourceFile,
  { isOwn, reports = () => true, guardsLoops }: Choice,
): string {
  /** For each body that reports, the key of its class and the number of its member. */
  const numbers = new Map<ts.Node, string>();
  const insertions: [position: number, text: string][] = [];

  function around(
    node: ts.Node,
    before: string,
    after: string,
    from = node.getStart(),
    to = node.end,
  ): void {
    insertions.push([from, from === to ? before + after : before]);
    // The outer insertions are visited first, so they must close last.
    if (from < to) insertions.unshift([to, after]);
  }

  function declare(node: ts.ClassLikeDeclaration): void {
    const model = modelOf(node, tree.fileName);
    const key = `${tree.fileName}:${node.pos}`;
    // In a class with a decorator, `this` cannot be used here.
    const kind = node.name?.text ?? 'this';
    insertions.push([
      node.members.pos,
      `static { __probe.declare(${kind}, ${JSON.stringify({ ...model, key, isOwn })}); }`,
    ]);
    for (const [index, { member, body }] of membersOf(node).entries()) {
      if (body && reports(model, member)) numbers.set(body, `${JSON.stringify(key)}, ${index}`);
    }
  }

  function report(routine: ts.FunctionLikeDeclaration, body: ts.Node): void {
    const self = ts.isConstructorDeclaration(routine) ? 'new.target' : 'this';
    const args = ts.isArrowFunction(routine) ? '[]' : 'arguments';
    const open = `const __call = __probe.enter(${numbers.get(routine)}, ${self}, ${args}); try {`;
    const close = '} catch (error) { throw __call.fails(error); } finally { __call.leave(); }';
    if (ts.isBlock(body)) around(body, open, close, body.getStart() + 1, body.end - 1);
    else around(body, `{ ${open} return __call.returns(`, `); ${close} }`);
  }

  /** A body is left at its first pause, since other calls run in the meantime. */
  function watchExit(node: ts.Node): void {
    if (ts.isReturnStatement(node) && node.expression)
      around(node.expression, ' __call.returns((', `), ${lineOf(node)})`);
    if (
      !ts.isAwaitExpression(node) &&
      !ts.isYieldExpression(node) &&
      !(ts.isForOfStatement(node) && node.awaitModifier)
    )
      return;
    if (node.expression) around(node.expression, ' __call.pauses((', '))');
    else insertions.push([node.end, ' __call.pauses()']);
  }

  function guard(loop: ts.IterationStatement): void {
    const labelled = ts.findAncestor(loop, (node) => !ts.isLabeledStatement(node.parent)) ?? loop;
    const place = JSON.stringify({
      file: tree.fileName,
      line: lineOf(loop),
      routine: routineOf(loop),
    });
    around(labelled, `{ const __loop = __probe.loop(${place}); `, ' }');
    around(loop.statement, '{ __loop.round(); ', ' }');
  }

  function markSuper(call: ts.CallExpression): void {
    const isMethod = ts.isPropertyAccessExpression(call.expression);
    const target = isMethod ? `this, '${call.expression.name.text}'` : "new.target, 'constructor'";
    around(call, `...__probe.throughSuper(${target}, [`, '])', call.arguments.pos, call.end - 1);
  }

  tree.forEachChild(function visit(node) {
    if (ts.isClassLike(node) && !has(node, 'Ambient')) declare(node);
    if (isRoutine(node) && node.body && numbers.has(node)) report(node, node.body);
    if (ts.isIterationStatement(node, false) && guardsLoops) guard(node);
    if (ts.isCallExpression(node) && isSuper(node.expression)) markSuper(node);
    if (numbers.has(ts.findAncestor(node, ts.isFunctionLike) ?? node)) watchExit(node);
    node.forEachChild(visit);
  });

  let [text, copied] = ['', 0];
  for (const [position, inserted] of insertions.sort(([one], [other]) => one - other)) {
    text += tree.text.slice(copied, position) + inserted;
    copied = position;
  }
  return text + tree.text.slice(copied);
}

function isRoutine(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && 'body' in node;
}

/** `super` or `super.move` */
function isSuper(callee: ts.Expression): boolean {
  return (
    (ts.isPropertyAccessExpression(callee) ? callee.expression : callee).kind ===
    ts.SyntaxKind.SuperKeyword
  );
}
