// Rewrites a source file so that each body reports itself to the probe, which it finds in `__probe`.
// It adds no `await`, and moves nothing, so everything is evaluated in the order in which it was.
import ts from 'typescript';
import {
  type ClassModel,
  type Member,
  membersOf,
  modelOf,
  routineOf,
} from '../compiler/class-model';
import { baseOf, findAll, isAssignment, lineOf } from '../compiler/syntax';
import { asCode, Insertions } from './insertions';
import { isDirective, reportLine, reportTopLevel } from './instrument-lines';
import { variablesAt } from './variables';
import { sourceMarkOf } from './written-source';

/** What a run reports: the calls of its classes, or also each function and each line. */
export type Detail = 'calls' | 'lines';

export interface Choice {
  /** Whether the file is the user's, and not one of this package's. */
  readonly isOwn: boolean;
  readonly records?: Detail;
  /** Which bodies report themselves. Without it, all do. */
  readonly reports?: (owner: ClassModel, member: Member) => boolean;
  readonly guardsLoops?: boolean;
}

export function instrument(
  tree: ts.SourceFile,
  { isOwn, records, reports = () => true, guardsLoops }: Choice,
): string {
  /** For each body that reports, the code that gives it a frame. */
  const frames = new Map<ts.Node, string>();
  const insertions = new Insertions();
  const around = insertions.around.bind(insertions);
  const markOf = (node: ts.Node): string => (isOwn ? sourceMarkOf(node.getText()) : '');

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
    const isTopmost = /^(|Array|Map|Set|Error)$/.test(baseOf(node)?.getText() ?? '');
    insertions.add(
      node.members.pos,
      `static { ${markOf(node)} __probe.declare(${kind}, ${asCode({ ...model, key, isOwn })}, (it) => [${hidden.join()}]); }` +
        (isTopmost ? ' #__made = __probe.made(this);' : ''),
    );
    for (const [index, { member, body }] of membersOf(node).entries()) {
      if (body && reports(model, member))
        frames.set(body, `__probe.enter(${asCode(key)}, ${index}, ${circumstancesOf(body)})`);
    }
  }

  function report(routine: ts.FunctionLikeDeclaration, body: ts.Node): void {
    if (records === 'lines' && !frames.has(routine)) frames.set(routine, frameOf(routine, body));
    if (!frames.has(routine)) return;
    const lastLine =
      records === 'lines' ? tree.getLineAndCharacterOfPosition(body.end).line + 1 : '';
    const open = `; const __call = ${frames.get(routine)}; try {`;
    const close = `} catch (error) { throw __call.fails(error); } finally { __call.end(${lastLine}); }`;
    if (!ts.isBlock(body))
      return around(
        body,
        `{ ${markOf(routine)} ${open} return __call.returns(`,
        `, ${lineOf(body)}); ${close} }`,
      );
    const [first] = body.statements;
    around(
      body,
      open,
      close,
      first && isDirective(first) ? first.end : body.getStart() + 1,
      body.end - 1,
    );
  }

  /** Only an Error knows where it was thrown. */
  function noteThrow({ expression }: ts.ThrowStatement): void {
    if (!isOwn || /^new (Range|Syntax|Type)?Error\(/.test(expression.getText())) return;
    const place = asCode({ file: tree.fileName, line: lineOf(expression) });
    around(expression, ` __probe.throws(${place}, (`, '))');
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
    else insertions.add(node.end, ' __call.pauses()');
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

  if (records === 'lines') reportTopLevel(tree, insertions);
  tree.forEachChild(function visit(node) {
    if (isOnlyDeclared(node)) return;
    if (records === 'lines') reportLine(node, insertions);
    if (ts.isClassLike(node) && records) declare(node);
    if (isRoutine(node) && node.body) report(node, node.body);
    if (ts.isIterationStatement(node, false) && guardsLoops) guard(node);
    if (ts.isThrowStatement(node)) noteThrow(node);
    if (node.kind === ts.SyntaxKind.SuperKeyword && records) markSuper(node);
    if (frames.has(ts.findAncestor(node.parent, ts.isFunctionLike) ?? node)) watchExit(node);
    node.forEachChild(visit);
  });
  for (const routine of findAll(tree, isRoutine)) {
    const { body } = routine;
    if (body && ts.isBlock(body) && insertions.hasAnyIn(body))
      insertions.addFirst(body.getStart() + 1, markOf(routine));
  }
  return insertions.into(tree.text);
}

function frameOf(routine: ts.FunctionLikeDeclaration, body: ts.Node): string {
  const name = ts.getNameOfDeclaration(routine)?.getText() ?? 'a function with no name';
  const place = asCode({ file: routine.getSourceFile().fileName, line: lineOf(routine) });
  return `__probe.enterFunction(${asCode(name)}, ${place}, ${variablesAt(routine, body.getStart())})`;
}

function isOnlyDeclared(node: ts.Node): boolean {
  const modifiers = (ts.canHaveModifiers(node) && ts.getModifiers(node)) || [];
  return modifiers.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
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
