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
import { has, isAssignment, lineOf } from '../compiler/syntax';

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
    const key = keyOf(node);
    // In a class with a decorator, `this` cannot be used here.
    const kind = node.name?.text ?? 'this';
    const hidden = node.members
      .filter(ts.isPropertyDeclaration)
      .flatMap(({ name }) =>
        ts.isPrivateIdentifier(name)
          ? `...(${name.text} in it ? [['${name.text}', it.${name.text}]] : [])`
          : [],
      );
    const isTopmost = !node.heritageClauses?.some(
      ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
    );
    const isBuiltUnseen =
      !isTopmost &&
      node.members.some(ts.isPropertyDeclaration) &&
      !node.members.some(ts.isConstructorDeclaration);
    insertions.push([
      node.members.pos,
      `static { __probe.declare(${kind}, ${JSON.stringify({ ...model, key, isOwn })}, (it) => [${hidden.join()}]); }` +
        (isTopmost ? ' #__made = __probe.made(this);' : '') +
        (isBuiltUnseen ? ' constructor(...all) { super(...all); __probe.built(this); }' : ''),
    ]);
    for (const [index, { member, body }] of membersOf(node).entries()) {
      if (body && reports(model, member)) numbers.set(body, `${JSON.stringify(key)}, ${index}`);
    }
  }

  function report(routine: ts.FunctionLikeDeclaration, body: ts.Node): void {
    const open = `const __call = __probe.enter(${numbers.get(routine)}, ${circumstancesOf(routine)}); try {`;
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

  function markSuper(keyword: ts.Node): void {
    const access = ts.isPropertyAccessExpression(keyword.parent) ? keyword.parent : undefined;
    const [callee, writer] = [access ?? keyword, ts.findAncestor(keyword, ts.isClassLike)];
    const { parent } = callee;
    if (!writer) return;
    const target = access ? `this, '${access.name.text}'` : "new.target, 'constructor'";
    const mark = `__probe.throughSuper(${JSON.stringify(keyOf(writer))}, ${target}`;
    if (ts.isCallExpression(parent) && parent.expression === callee) {
      around(parent, `...${mark}, true, [`, '])', parent.arguments.pos, parent.end - 1);
    } else if (isAssignment(parent) && parent.left === callee) {
      if (parent.operatorToken.getText() !== '=') around(parent, `__probe.second(${mark}), `, ')');
      around(parent.right, `${mark}, false, `, ')');
    } else if (access && !ts.isTaggedTemplateExpression(parent)) {
      const isStep = ts.isPostfixUnaryExpression(parent) || ts.isPrefixUnaryExpression(parent);
      around(isStep ? parent : access, `__probe.second(${mark}), `, ')');
    }
  }

  tree.forEachChild(function visit(node) {
    if (ts.isClassLike(node) && !has(node, 'Ambient')) declare(node);
    if (isRoutine(node) && node.body && numbers.has(node)) report(node, node.body);
    if (ts.isIterationStatement(node, false) && guardsLoops) guard(node);
    if (node.kind === ts.SyntaxKind.SuperKeyword) markSuper(node);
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

function keyOf(kind: ts.ClassLikeDeclaration): string {
  return `${kind.getSourceFile().fileName}:${kind.pos}`;
}

/** What a body tells the probe of its object and its arguments. An arrow has no `arguments`. */
function circumstancesOf(routine: ts.FunctionLikeDeclaration): string {
  if (ts.isConstructorDeclaration(routine)) return 'new.target, arguments, () => this';
  if (!ts.isArrowFunction(routine)) return 'this, arguments';
  const { parameters } = routine;
  const names = parameters.map(
    ({ name, dotDotDotToken }) => (dotDotDotToken ? '...' : '') + name.getText(),
  );
  return parameters.every(({ name }) => ts.isIdentifier(name))
    ? `this, [${names.join()}]`
    : 'this, undefined';
}
