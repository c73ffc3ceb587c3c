// Rewrites a source file so that each body reports itself to a Probe, which it finds in `__probe`.
// It only inserts text, and no line break, so every line keeps its number.
import ts from 'typescript';
import {
  type ClassModel,
  type Member,
  membersOf,
  modelOf,
  routineOf,
} from '../compiler/class-model';
import { has } from '../compiler/syntax';

export interface Instrumented {
  readonly text: string;
  readonly classes: readonly ClassModel[];
}

export interface Choice {
  /** Which bodies report themselves. */
  readonly reports: (owner: ClassModel, member: Member) => boolean;
  readonly guardsLoops: boolean;
}

export function instrument(tree: ts.SourceFile, choice: Choice): Instrumented {
  const classes: ClassModel[] = [];
  /** For each body that reports, the numbers of its class and its member. */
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
    insertions.push([node.members.pos, `static { __probe.declare(this, ${classes.length}); }`]);
    for (const [index, { member, body }] of membersOf(node).entries()) {
      if (body && member.form !== 'accessor' && choice.reports(model, member))
        numbers.set(body, `${classes.length}, ${index}`);
    }
    classes.push(model);
  }

  function report(routine: ts.FunctionLikeDeclaration, body: ts.Node): void {
    const self = ts.isConstructorDeclaration(routine) ? 'new.target' : 'this';
    const args = ts.isArrowFunction(routine) ? '[]' : 'arguments';
    const enter = `const __call = __probe.enter(${numbers.get(routine)}, ${self}, ${args});`;
    const leave = '} catch (error) { throw __call.fails(error); } finally { __call.leave(); }';
    // A body that pauses is left at its first pause, since other calls run in the meantime.
    const [open, close] = routine.asteriskToken
      ? [`${enter} __call.leave();`, '']
      : has(routine, 'Async')
        ? [`${enter} try { return (async () => {`, `})(); ${leave}`]
        : [`${enter} try {`, leave];
    if (ts.isBlock(body)) around(body, open, close, body.getStart() + 1, body.end - 1);
    else around(body, `{ ${open} return __call.returns(`, `); ${close} }`);
  }

  function guard(loop: ts.IterationStatement): void {
    const labelled = ts.findAncestor(loop, (node) => !ts.isLabeledStatement(node.parent)) ?? loop;
    const { line } = tree.getLineAndCharacterOfPosition(loop.getStart());
    const place = JSON.stringify({ file: tree.fileName, line: line + 1, routine: routineOf(loop) });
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
    if (ts.isIterationStatement(node, false) && choice.guardsLoops) guard(node);
    if (ts.isCallExpression(node) && isSuper(node.expression)) markSuper(node);
    if (
      ts.isReturnStatement(node) &&
      node.expression &&
      numbers.has(ts.findAncestor(node, ts.isFunctionLike) ?? node)
    ) {
      around(node.expression, ' __call.returns((', '))');
    }
    node.forEachChild(visit);
  });

  let [text, copied] = ['', 0];
  for (const [position, inserted] of insertions.sort(([one], [other]) => one - other)) {
    text += tree.text.slice(copied, position) + inserted;
    copied = position;
  }
  return { text: text + tree.text.slice(copied), classes };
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
