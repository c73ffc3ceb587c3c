import ts from 'typescript';
import { findAll, lineOf } from '../../classes/compiler/syntax';
import { type Belief, DOES_NOT_COMPILE, type Reading } from './puzzle';

const MAX_CALLS = 50;

type Kind = ts.ClassDeclaration;
type Value = string | number | Instance | undefined;

interface Instance {
  readonly kind: Kind;
  readonly fields: Map<string, Value>;
  holder?: Instance;
}

/** Where a piece of code runs. `seenAs` is the declared type through which its object was reached. */
interface Scope {
  readonly self?: Instance;
  readonly owner?: Kind;
  readonly seenAs?: Kind;
  readonly names: Map<string, Value>;
}

/** Ends a reading early. */
class Stop extends Error {
  constructor(readonly output: string | undefined) {
    super();
  }
}

/** Follows a puzzle as a student would, who may hold one wrong belief. It knows only the forms that puzzles use. */
export class Reader {
  readonly #begun: ts.Node[] = [];
  #partsAt: Reading['partsAt'];

  constructor(
    readonly tree: ts.SourceFile,
    readonly belief?: Belief,
  ) {}

  read(): Reading {
    try {
      const output = this.#run(this.tree.statements, { names: new Map() });
      return { output: textOf(output), partsAt: this.#partsAt };
    } catch (error) {
      if (error instanceof Stop) return { output: error.output };
      throw error;
    }
  }

  /** The value of the last statement is what a method returns, or what the program prints. */
  #run(statements: readonly ts.Statement[], scope: Scope): Value {
    let value: Value;
    for (const statement of statements) {
      if (ts.isVariableStatement(statement))
        for (const { name, initializer } of statement.declarationList.declarations)
          scope.names.set(name.getText(), this.#valueOf(initializer, scope));
      if (ts.isReturnStatement(statement) || ts.isExpressionStatement(statement))
        value = this.#valueOf(statement.expression, scope);
    }
    return value;
  }

  #valueOf(node: ts.Node | undefined, scope: Scope): Value {
    if (!node) return undefined;
    if (ts.isStringLiteral(node)) return node.text;
    if (ts.isNumericLiteral(node)) return Number(node.text);
    if (ts.isIdentifier(node)) return scope.names.get(node.text);
    if (ts.isPropertyAccessExpression(node))
      return this.#objectIn(node.expression, scope).fields.get(node.name.text);
    if (ts.isNewExpression(node)) return this.#make(node, scope);
    if (ts.isCallExpression(node)) return this.#call(node, scope);
    if (!ts.isBinaryExpression(node)) return scope.self;
    const [left, right] = [node.left, node.right].map((side) => this.#valueOf(side, scope));
    const operator = node.operatorToken.getText();
    const sum = operator === '-=' ? Number(left) - Number(right) : textOf(left) + textOf(right);
    if (operator !== '+' && ts.isPropertyAccessExpression(node.left))
      this.#objectIn(node.left.expression, scope).fields.set(
        node.left.name.text,
        operator === '=' ? right : sum,
      );
    return sum;
  }

  #objectIn(node: ts.Node, scope: Scope): Instance {
    const value = this.#valueOf(node, scope);
    if (typeof value !== 'object') throw new Error(`${node.getText()} is no object.`);
    return value;
  }

  #call({ expression: callee, arguments: [argument] }: ts.CallExpression, scope: Scope): Value {
    if (!ts.isPropertyAccessExpression(callee)) return this.#buildAbove(scope, []);
    const [target, name] = [callee.expression.getText(), callee.name.text];
    if (target === 'console') return this.#valueOf(argument, scope);
    const self = this.#objectIn(callee.expression, scope);
    const isOwn = target === 'this' || target === 'super';
    const seenAs = isOwn ? scope.seenAs : this.#declaredTypeOf(target);
    const right = this.#find(name, target === 'super' ? this.#above(scope.owner) : self.kind);
    const isRefused = !isOwn && !this.#find(name, seenAs) && this.belief !== 'compilerSeesObject';
    if (!right || isRefused) throw new Stop(DOES_NOT_COMPILE);

    const starts: Record<string, Partial<Record<Belief, Kind>>> = {
      this: { declaredType: seenAs, thisStays: scope.owner, callsBack: self.holder?.kind },
      super: { superFromObject: self.kind, superAboveObject: this.#above(self.kind) },
    };
    const start = this.belief && (starts[target] ?? { declaredType: seenAs })[this.belief];
    const body = this.#find(name, start) ?? right;
    if (body !== right) this.#partAt(right);
    if (this.#begun.push(body) > MAX_CALLS) throw new Stop(undefined);
    return this.#run(body.body?.statements ?? [], {
      self: body !== right && this.belief === 'callsBack' ? self.holder : self,
      owner: ts.findAncestor(body, ts.isClassDeclaration),
      seenAs,
      names: new Map(),
    });
  }

  #make({ expression, arguments: given }: ts.NewExpression, scope: Scope): Instance {
    const kind = this.#named(expression.getText());
    if (!kind) throw new Error(`There is no class ${expression.getText()}.`);
    const self = { kind, fields: new Map<string, Value>() };
    if (this.belief === 'fieldsFirst')
      for (const one of this.#chainOf(kind).reverse()) this.#setFields(one, self);
    const args = [...(given ?? [])].map((one) => this.#objectIn(one, scope));
    this.#build({ self, owner: kind, seenAs: kind, names: new Map() }, args);
    return self;
  }

  /** Runs the constructor of `scope.owner`. Each of its parameters is a field, and holds an object. */
  #build(scope: Scope, args: readonly Instance[]): void {
    const { self, owner } = scope;
    const constructor = owner?.members.find(ts.isConstructorDeclaration);
    if (!constructor || !this.#above(owner)) this.#buildAbove(scope, args);
    if (!constructor) return;
    const isCopied = this.belief === 'passingCopies';
    if (isCopied || (this.belief === 'fieldsFirst' && !this.#above(owner)))
      this.#partAt(constructor);
    this.#begun.push(constructor);
    args.forEach((given, at) => {
      const held = isCopied ? { ...given, fields: new Map(given.fields) } : given;
      held.holder = self;
      self?.fields.set(constructor.parameters[at]?.name.getText() ?? '', held);
    });
    this.#run(constructor.body?.statements ?? [], scope);
  }

  /** What `super(...)` does: the superclass is built, and then this class sets its fields. */
  #buildAbove(scope: Scope, args: readonly Instance[]): undefined {
    const { self, owner } = scope;
    if (!self || !owner) return;
    this.#build({ ...scope, owner: this.#above(owner) }, args);
    if (this.belief !== 'fieldsFirst') this.#setFields(owner, self);
  }

  #setFields({ members }: Kind, { fields }: Instance): void {
    for (const { name, initializer } of members.filter(ts.isPropertyDeclaration))
      fields.set(name.getText(), this.#valueOf(initializer, { names: new Map() }));
  }

  #partAt(body: ts.Node): void {
    this.#partsAt ??= {
      line: lineOf(body),
      earlier: this.#begun.filter((one) => one === body).length,
    };
  }

  #find(method: string, start: Kind | undefined): ts.MethodDeclaration | undefined {
    const methods = this.#chainOf(start).flatMap(({ members }) =>
      members.filter(ts.isMethodDeclaration),
    );
    return methods.find(({ name }) => name.getText() === method);
  }

  /** In a puzzle, every variable and parameter has a type, and no two of one name differ in it. */
  #declaredTypeOf(target: string): Kind | undefined {
    const all = findAll(
      this.tree,
      (node) => ts.isVariableDeclaration(node) || ts.isParameter(node),
    );
    return this.#named(
      all.find(({ name }) => name.getText() === target.replace('this.', ''))?.type?.getText(),
    );
  }

  #chainOf(kind: Kind | undefined): Kind[] {
    return kind ? [kind, ...this.#chainOf(this.#above(kind))] : [];
  }

  #above(kind: Kind | undefined): Kind | undefined {
    return this.#named(kind?.heritageClauses?.[0]?.types[0]?.getText());
  }

  #named(text: string | undefined): Kind | undefined {
    return this.tree.statements
      .filter(ts.isClassDeclaration)
      .find(({ name }) => name?.text === text);
  }
}

function textOf(value: Value): string {
  return typeof value === 'object' ? '[object Object]' : String(value);
}
