// What someone who knows Python writes in TypeScript, and what to write in its place.
import ts from 'typescript';
import { findAll } from './syntax';

/** Each is looked for in a line that the compiler has refused, with its texts and comments emptied. */
const IN_A_LINE: readonly (readonly [RegExp, string])[] = [
  [
    /\bsuper\(\)\s*\./,
    'In a constructor, write `super(...)` with the arguments.\nIn a method, write `super.name(...)`, with no `()` after `super`.',
  ],
  [/\b__init__\b/, 'The method that sets up an object is called `constructor`.'],
  [
    /^\s*def\s/,
    'TypeScript has no `def`. Write `name(x: number) { ... }` for a method.\nOutside a class, begin with `function`.',
  ],
  [/\bself\s*\.|\(\s*self\s*[,)]/, 'Write `this` in place of `self`. It is not a parameter.'],
  [/\belif\b/, 'Write `else if (...) { ... }` in place of `elif`.'],
  [
    /^\s*for\s+\w+(\s*,\s*\w+)*\s+in\b|\bfor\s*\(\s*\w+\s+(in|of)\b/,
    'A loop over a list is written `for (const item of list) { ... }`.',
  ],
  [
    /\S\s+for\s+\w+\s+in\s/,
    'TypeScript has no list comprehension. Write `list.map((item) => ...)`.',
  ],
  [/[\w)\]'"`]\s+if\s.*\selse\s/, 'Write `condition ? a : b` in place of `a if condition else b`.'],
  [
    /^\s*(if|while)\s+(?!\()|^\s*(if|while|else)\b[^?]*:\s*$/,
    'Put the condition in `( )` and the body in `{ }`, with no colon: `if (x > 0) { ... }`.',
  ],
  [
    /^\s*(export\s+)?(abstract\s+)?class\s+\w+\s*[(:]/,
    'Write `class Child extends Parent { ... }`.',
  ],
  [
    /\bis\s+(not\s+)?None\b/,
    'Write `=== undefined` for `is None`, and `!== undefined` for `is not None`.',
  ],
  [/\s(and|or)\s|\bnot\s+[\w(]/, 'Write `&&` for `and`, `||` for `or`, and `!` for `not`.'],
  [/\bf['"]/, 'A text with values in it stands between backticks: `Turn ${turn}`.'],
  [/\)\s*->/, 'Write the return type after a colon: `move(): number`.'],
  [/\blambda\b.*:/, 'Write `(card) => card.rank` in place of `lambda card: card.rank`.'],
  [/^\s*raise\s/, "Write `throw new Error('...')` in place of `raise`."],
  [/^\s*from\s+\S+\s+import\b/, "Write `import { Name } from './file';`"],
  [/(^|\s)#\s/, 'A comment begins with `//`. A `#` begins the name of a private field.'],
];

const NAMES = new Map(
  Object.entries({
    int: 'the type `number`',
    float: 'the type `number`',
    str: 'the type `string`, or the function `String(x)`',
    bool: 'the type `boolean`',
    list: '`Item[]` for a list of items',
    List: '`Item[]` for a list of items',
    dict: '`Map`',
    True: '`true`',
    False: '`false`',
    None: '`undefined`, or `void` as a return type',
    self: '`this`',
    len: '`items.length`',
    print: '`console.log`',
    range: '`for (let i = 0; i < n; i++)`',
    min: '`Math.min`',
    max: '`Math.max`',
    pass: 'nothing: a body may be empty',
  }),
);

const METHODS = new Map(
  Object.entries({
    append: '`push`',
    extend: '`push(...items)`',
    index: '`indexOf`',
    strip: '`trim`',
    lower: '`toLowerCase`',
    upper: '`toUpperCase`',
    startswith: '`startsWith`',
    format: 'backticks: `Turn ${turn}`',
    join: "`list.join(', ')`: the list comes first",
  }),
);

export function habitInLine(code: string): string | undefined {
  return IN_A_LINE.find(([pattern]) => pattern.test(code))?.[1];
}

/** For a name that the compiler does not know, or for a method that a list or a text does not have. */
export function habitInName(name: string, isMethod: boolean): string | undefined {
  const replacement = (isMethod ? METHODS : NAMES).get(name);
  return replacement && `\`${name}\` is Python. In TypeScript, write ${replacement}.`;
}

/** What compiles, but cannot mean what its writer wanted. */
export function quietHabitIn(
  tree: ts.SourceFile,
  checker: ts.TypeChecker,
): { node: ts.Node; hint: string } | undefined {
  function hintFor(node: ts.Node): string | undefined {
    if (ts.isStringLiteralLike(node) && /\{this\.\S+\}/.test(node.text)) {
      return 'A value in a text needs backticks around the text, and a `$`: `Turn ${this.turn}`.';
    }
    if (
      ts.isTemplateSpan(node) &&
      checker.getTypeAtLocation(node.expression).getCallSignatures().length > 0
    ) {
      return `\`${node.expression.getText()}\` is a function, and is not called. Write \`(...)\` after it.`;
    }
    if (
      ts.isForInStatement(node) &&
      checker.isArrayType(checker.getTypeAtLocation(node.expression))
    ) {
      const isIndexed = node.statement.getText().includes(`${node.expression.getText()}[`);
      return isIndexed
        ? undefined
        : '`in` gives the positions of a list, as texts. Write `of` in place of `in` to get the items.';
    }
    if (!ts.isBinaryExpression(node)) return undefined;
    const operator = node.operatorToken.getText();
    if (operator === 'in' && ts.isArrayLiteralExpression(node.right)) {
      return 'In TypeScript, `in` looks at the positions of a list, not at its items. Write `list.includes(item)`.';
    }
    if (!['===', '!=='].includes(operator) || node.right.kind !== ts.SyntaxKind.NullKeyword)
      return undefined;
    const type = checker.getTypeAtLocation(node.left);
    const may = (other: ts.Type): boolean => checker.isTypeAssignableTo(other, type);
    return may(checker.getUndefinedType()) && !may(checker.getNullType())
      ? `\`${node.left.getText()}\` is never \`null\`. When it is missing, it is \`undefined\`.`
      : undefined;
  }
  return findAll(tree, () => true).flatMap((node) => {
    const hint = hintFor(node);
    return hint ? { node, hint } : [];
  })[0];
}
