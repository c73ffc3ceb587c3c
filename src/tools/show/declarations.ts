import ts from 'typescript';

/** What the source says of a class. Most of it is erased before the program runs. */
export interface Declaration {
  readonly name: string;
  readonly file: string;
  readonly isAbstract: boolean;
  readonly methods: readonly Method[];
}

export interface Method {
  readonly name: string;
  readonly isAbstract: boolean;
  readonly source: string;
  readonly line?: number;
}

export function declarationsIn(file: string, text: string): Declaration[] {
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const isAbstract = (node: ts.Declaration): boolean =>
    (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract) !== 0;

  function methodOf(node: ts.ClassElement): Method {
    const { line, character } = tree.getLineAndCharacterOfPosition(node.getStart(tree, true));
    const source = text.slice(node.getStart(tree, true), node.end);
    return {
      name: node.name?.getText() ?? '',
      isAbstract: isAbstract(node),
      source: source.replace(new RegExp(`\r?\n[ \t]{0,${character}}`, 'g'), '\n'),
      line: line + 1,
    };
  }

  return tree.statements.filter(ts.isClassDeclaration).map((node) => ({
    // The compiler gives this name to a default export that has none.
    name: node.name?.text ?? 'default_1',
    file,
    isAbstract: isAbstract(node),
    // Of several overloads, the last has the body.
    methods: node.members.filter(isMethod).map(methodOf).reverse(),
  }));

  function isMethod(node: ts.ClassElement): boolean {
    if (!ts.isPropertyDeclaration(node)) return ts.isMethodDeclaration(node);
    return node.initializer !== undefined && ts.isArrowFunction(node.initializer);
  }
}
