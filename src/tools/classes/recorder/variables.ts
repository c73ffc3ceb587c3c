// Which variables a function has at a place in its text.
import ts from 'typescript';
import { typeOf } from '../compiler/class-model';
import { findAll, has } from '../compiler/syntax';
import { asCode } from './insertions';

const MAX_VARIABLES = 24;

type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration;

/** Code for a list of `Variable`: those that `node` can see, and that are declared before `position`. */
export function variablesAt(node: ts.Node, position = node.getStart()): string {
  const around: ts.Node[] = [];
  for (let scope = node; !ts.isSourceFile(scope); scope = scope.parent) around.unshift(scope);
  const routine = around.findLast(ts.isFunctionLike);
  const used = new Set(routine ? findAll(routine, ts.isIdentifier).map(({ text }) => text) : []);
  const types = new Map<string, string>();
  for (const scope of routine ? around : [node.getSourceFile(), ...around]) {
    // Of the functions around it, a function shows only the variables that it names.
    const isOuter = routine && around.indexOf(scope) < around.indexOf(routine);
    for (const one of declaredBy(scope).filter((one) => one.end <= position && !isCode(one)))
      for (const name of namesIn(one.name))
        if (name !== 'this' && (!isOuter || used.has(name)))
          types.set(name, ts.isIdentifier(one.name) ? typeOf(one) : '');
  }
  const variables = [...types].slice(-MAX_VARIABLES);
  return `[${variables.map(([name, type]) => `['${name}', ${asCode(type)}, () => ${name}]`).join()}]`;
}

/** Whether it only names a function, a class or a module. */
export function isCode(declaration: Declaration): boolean {
  const value = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (!value) return has(declaration, 'Ambient');
  return ts.isFunctionLike(value) || ts.isClassLike(value) || /^require\(/.test(value.getText());
}

function declaredBy(scope: ts.Node): readonly Declaration[] {
  if (ts.isFunctionLike(scope)) return scope.parameters;
  if (ts.isCatchClause(scope)) return scope.variableDeclaration ? [scope.variableDeclaration] : [];
  const declarations: Declaration[] = [];
  scope.forEachChild((child) => {
    const list = ts.isVariableStatement(child) ? child.declarationList : child;
    if (ts.isVariableDeclarationList(list)) declarations.push(...list.declarations);
  });
  return declarations;
}

function namesIn(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((one) => (ts.isBindingElement(one) ? namesIn(one.name) : []));
}
