import ts from 'typescript';
import { errorsIn } from '../classes/compiler/diagnostics';
import { lineOf } from '../classes/compiler/syntax';
import { fieldOf, isFunction } from '../support/fields';
import type { Workbench } from './workbench';

/** What an exercise asks, in order. Each check has a name, and throws if it fails. */
export type Checks = Readonly<Record<string, (attempt: Attempt) => void | Promise<void>>>;

/** Why an attempt is not a solution yet. */
export class Shortfall extends Error {
  constructor(
    readonly hint: string,
    readonly line?: number,
  ) {
    super(hint);
  }
}

/** A student's file as a check sees it: its syntax tree, its types and its exports. */
export class Attempt {
  readonly program: ts.Program;
  readonly tree: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  /** What a check wants to show whether it passes or not. */
  readonly notes: string[] = [];
  readonly #workbench: Workbench;
  #exports: unknown;

  constructor(workbench: Workbench, source: string) {
    this.#workbench = workbench;
    this.program = workbench.compile(source);
    const tree = this.program.getSourceFile(workbench.file);
    if (!tree) throw new Error(`cannot read ${workbench.file}`);
    this.tree = tree;
    this.checker = this.program.getTypeChecker();
  }

  /** Whether the compiler accepts this code at the end of the file. */
  compilesWith(code: string): boolean {
    const { program, tree } = new Attempt(this.#workbench, `${this.tree.text}\n;${code}`);
    return errorsIn(program, [tree]).length === 0;
  }

  exports(name: string): ts.Symbol | undefined {
    const module = this.checker.getSymbolAtLocation(this.tree);
    return module && this.checker.tryGetMemberInModuleExports(name, module);
  }

  /** The declaration of something that the attempt must export. */
  exported(name: string): ts.Declaration {
    const symbol = this.exports(name);
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    const [declaration] =
      (isAlias ? this.checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? [];
    if (declaration) return declaration;
    const hidden = this.tree.statements.find(
      (node) => fieldOf(fieldOf(node, 'name'), 'text') === name,
    );
    this.fail(
      hidden,
      hidden ? `Write \`export\` before ${name}.` : `Write ${name}, and export it.`,
    );
  }

  /** A member of a class, its own or inherited, if it is declared in the attempt. */
  member(className: string, name: string): ts.Declaration | undefined {
    const property = this.checker.getTypeAtLocation(this.exported(className)).getProperty(name);
    return property?.declarations?.find((node) => node.getSourceFile() === this.tree);
  }

  /** The place for a hint about a method: the method if it is written, or else its class. */
  placeOf(className: string, name: string): ts.Declaration {
    return this.member(className, name) ?? this.exported(className);
  }

  /** An exported class or function, as it runs. */
  value(name: string): (...args: unknown[]) => unknown {
    const declaration = this.exported(name);
    this.#exports ??= this.#workbench.load(this.tree.text);
    const value = fieldOf(this.#exports, name);
    if (isFunction(value)) return value;
    this.fail(declaration, `${name} must be a class or a function, as the task says.`);
  }

  make(className: string, ...args: unknown[]): unknown {
    return Reflect.construct(this.value(className), args);
  }

  /** Fails with a hint about a node of the tree, unless something holds. */
  demand(holds: unknown, node: ts.Node | undefined, hint: string): asserts holds {
    if (!holds) this.fail(node, hint);
  }

  /** Fails with a hint about a node, if there is one. */
  forbid(node: ts.Node | undefined, hint: string): void {
    if (node) this.fail(node, hint);
  }

  fail(node: ts.Node | undefined, hint: string): never {
    throw new Shortfall(hint, node && lineOf(node));
  }

  /** Fails with a hint about the student's line that threw an error, or that is running now. */
  failHere(hint: string, error: unknown = new Error()): never {
    throw new Shortfall(hint, this.lineIn(error));
  }

  lineIn(error: unknown): number | undefined {
    return this.linesIn(error)[0];
  }

  linesIn(error: unknown): number[] {
    return this.#workbench.linesIn(error);
  }
}

/** Calls a method of an object whose class a student wrote. */
export function call(object: unknown, method: string, ...args: unknown[]): unknown {
  const body = fieldOf(object, method);
  if (!isFunction(body)) throw new Shortfall(`The class needs a method \`${method}\`.`);
  return body.apply(object, args);
}
