import ts from 'typescript';
import { membersOf, type MemberSyntax, nameOf } from '../compiler/class-model';
import { baseOf, findAll, has, lineOf, type Place } from '../compiler/syntax';

export type ClassOrInterface = ts.ClassLikeDeclaration | ts.InterfaceDeclaration;

/** The classes and interfaces of a program, linked by the type checker. */
export class Hierarchy {
  readonly checker: ts.TypeChecker;
  readonly classes: readonly ts.ClassLikeDeclaration[];
  readonly interfaces: readonly ts.InterfaceDeclaration[];
  readonly #members = new Map<ts.Node, MemberSyntax[]>();
  readonly #parents = new Map<ts.Node, ClassOrInterface[]>();

  constructor(
    program: ts.Program,
    readonly trees: readonly ts.SourceFile[],
    readonly pathOf = (tree: ts.SourceFile): string => tree.fileName,
  ) {
    this.checker = program.getTypeChecker();
    this.classes = this.all(ts.isClassLike).filter((node) => !has(node, 'Ambient'));
    this.interfaces = this.all(ts.isInterfaceDeclaration);
  }

  all<T extends ts.Node>(test: (node: ts.Node) => node is T): T[] {
    return this.trees.flatMap((tree) => findAll(tree, test));
  }

  placeOf(node: ts.Node): Place {
    return { file: this.pathOf(node.getSourceFile()), line: lineOf(node) };
  }

  membersOf(kind: ts.ClassLikeDeclaration): MemberSyntax[] {
    const members = this.#members.get(kind) ?? membersOf(kind);
    this.#members.set(kind, members);
    return members;
  }

  nameOf(kind: ClassOrInterface): string {
    return ts.isInterfaceDeclaration(kind) ? kind.name.text : nameOf(kind);
  }

  /** The program's own class or interface that a name stands for, or that a value is of. */
  kindOf(node: ts.Node): ClassOrInterface | undefined {
    return this.kindOfType(this.checker.getTypeAtLocation(node));
  }

  kindOfType(type: ts.Type): ClassOrInterface | undefined {
    const bound = type.isTypeParameter() ? type.getConstraint() : undefined;
    const declarations = (bound ?? type).getNonNullableType().getSymbol()?.declarations ?? [];
    return [...this.classes, ...this.interfaces].find((kind) => declarations.includes(kind));
  }

  /** What it extends and implements, of the program's own. */
  parentsOf(kind: ClassOrInterface): ClassOrInterface[] {
    const named = kind.heritageClauses?.flatMap(({ types }) => [...types]) ?? [];
    const parents =
      this.#parents.get(kind) ??
      named.flatMap((type) => this.kindOf(type) ?? this.kindOf(type.expression) ?? []);
    this.#parents.set(kind, parents);
    return parents;
  }

  superclassOf(kind: ts.ClassLikeDeclaration): ts.ClassLikeDeclaration | undefined {
    const base = baseOf(kind);
    const parent = base && this.kindOf(base);
    return parent && ts.isClassLike(parent) ? parent : undefined;
  }

  /** A class and its superclasses. A program with type errors may extend in a circle. */
  chainOf(kind: ts.ClassLikeDeclaration): ts.ClassLikeDeclaration[] {
    const chain = new Set([kind]);
    for (const link of chain) chain.add(this.superclassOf(link) ?? link);
    return [...chain];
  }

  /** The classes that extend or implement it, at any depth. */
  descendantsOf(kind: ClassOrInterface): ts.ClassLikeDeclaration[] {
    return this.classes.filter((other) => {
      const above = new Set(this.parentsOf(other));
      for (const link of above) for (const parent of this.parentsOf(link)) above.add(parent);
      return above.has(kind);
    });
  }

  /** The member that an object of a class has under a name, and the class in which it is written. */
  lookUp(
    kind: ts.ClassLikeDeclaration,
    name: string,
  ): (MemberSyntax & { owner: ts.ClassLikeDeclaration }) | undefined {
    const all = this.chainOf(kind).flatMap((owner) =>
      this.membersOf(owner).map((one) => ({ ...one, owner })),
    );
    return all.find(({ member }) => member.name === name && !member.isStatic);
  }

  isError(kind: ts.ClassLikeDeclaration): boolean {
    return this.chainOf(kind).some((link) =>
      /(Error|Exception)$/.test(baseOf(link)?.getText() ?? nameOf(link)),
    );
  }
}
