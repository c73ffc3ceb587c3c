// Explains an error of the compiler's by what was written. Where it is not sure, it gives no hint.
import ts from 'typescript';
import { errorsIn, lineOfError, messageOf, ownFilesIn } from './diagnostics';
import { hintForCode } from './error-codes';
import { habitInLine, habitInName } from './python-habits';
import { strangeCharacterIn } from './strange-characters';
import { findAll, has, isAssignment, isOnThis, lineOf } from './syntax';

const NO_HINT = 'Read the message of the compiler.';

const TEXT_OR_COMMENT = /\/\/.*|\/\*[^]*?\*\/|'(\\.|[^'\n])*'|"(\\.|[^"\n])*"|`[^`]*`/g;
const UNKNOWN_NAME = [2304, 2552, 2749];
const LACKS_THIS = 2663;
const UNKNOWN_MEMBER = [2339, 2551];
const DOES_NOT_FIT = [2322, 2345, 2739, 2740, 2741, 2774];
// After `self.#amount = amount`, the compiler first says that the field has no value.
const MAY_FOLLOW_FROM_ANOTHER = [2355, 2366, 2564, 2515, 2654, 2655, 2420];
const [CLASS_DOES_NOT_FIT, MEMBER_DOES_NOT_FIT] = [2415, 2416];

export interface Explanation {
  readonly line: number;
  readonly symptom: string;
  readonly hint: string | undefined;
}

/** The error to mend first, if there is any. Those with the `allowed` codes do not count. */
export function firstErrorIn(
  program: ts.Program,
  trees = ownFilesIn(program),
  allowed: readonly number[] = [],
): (Explanation & { tree: ts.SourceFile }) | undefined {
  const errors = errorsIn(program, trees).filter(({ code }) => !allowed.includes(code));
  const error = errors.find(({ code }) => !MAY_FOLLOW_FROM_ANOTHER.includes(code)) ?? errors[0];
  return error && explanationOf(error, program);
}

export function explanationOf(
  error: ts.DiagnosticWithLocation,
  program: ts.Program,
): Explanation & { tree: ts.SourceFile } {
  const plain = {
    tree: error.file,
    line: lineOfError(error),
    symptom: `Error TS${error.code}: ${messageOf(error)}`,
    hint: undefined,
  };
  try {
    return { ...plain, ...adviceOn(error, program) };
  } catch {
    // A fault in picking a hint must never hide the compiler's message.
    return plain;
  }
}

function adviceOn(error: ts.DiagnosticWithLocation, program: ts.Program): Partial<Explanation> {
  const { file: tree, code, start } = error;
  const bare = tree.text.replace(
    TEXT_OR_COMMENT,
    (text) => (text.startsWith('/') ? '' : "''") + text.replace(/[^\n]/g, ''),
  );
  const line = bare.split('\n')[lineOfError(error) - 1] ?? '';
  const habit = strangeCharacterIn(line, error) ?? habitInLine(line);
  if (habit || program.getSyntacticDiagnostics(tree).length > 0)
    return {
      hint:
        habit ?? bracesIn(bare) ?? hintForCode(code) ?? 'Lesson 0 shows how TypeScript is written.',
    };

  const node = findAll(tree, (one) => one.getStart() <= start && start < one.end).at(-1) ?? tree;
  if (code === CLASS_DOES_NOT_FIT || code === MEMBER_DOES_NOT_FIT)
    return clashAt(node, messageOf(error));
  return { hint: hintAt(node, error, program.getTypeChecker()) ?? hintForCode(code) };
}

/** The place, the line as it was written, and what is wrong with it. */
export function describeExplanation(
  file: string,
  source: string,
  { line, symptom, hint }: Partial<Explanation>,
): string {
  const place = line
    ? [`${file}:${line}`, `  ${line} | ${source.split('\n')[line - 1]?.trim()}`]
    : [file];
  return [...place, ...(symptom ? [symptom] : []), '', hint ? `Hint: ${hint}` : NO_HINT].join('\n');
}

function bracesIn(bare: string): string | undefined {
  const surplus = bare.split('{').length - bare.split('}').length;
  if (surplus === 0) return undefined;
  return surplus > 0
    ? 'The file has more `{` than `}`. Look for a missing `}` at this line or above it.'
    : 'The file has more `}` than `{`. Look at this line and above it.';
}

function hintAt(node: ts.Node, error: ts.Diagnostic, checker: ts.TypeChecker): string | undefined {
  const [code, message] = [error.code, messageOf(error)];
  if (UNKNOWN_NAME.includes(code)) return unknownName(node, checker);
  if (code === LACKS_THIS) return ownNameIn(node);
  if (UNKNOWN_MEMBER.includes(code) && ts.isPropertyAccessExpression(node.parent))
    return unknownMember(node.parent, checker);
  if (!DOES_NOT_FIT.includes(code)) return undefined;
  // The compiler points at a value, or at the `return` or the name that it is given to.
  const whole = ts.findAncestor(node, (one) => !ts.isPropertyAccessExpression(one.parent)) ?? node;
  const { parent } = whole;
  const silent = findAll(ts.isReturnStatement(whole) ? whole : parent, ts.isArrowFunction).some(
    isSilent,
  );
  if (silent && message.includes("'void'"))
    return 'An arrow with braces needs `return`: `(x) => { return x; }`. Or take the braces away: `(x) => x`.';
  if (ts.isReturnStatement(whole)) return misused(whole.expression, checker);
  if (ts.isVariableDeclaration(parent)) return misused(parent.initializer, checker);
  return misused(isAssignment(parent) ? parent.right : whole, checker);
}

function isSilent({ body }: ts.ArrowFunction): boolean {
  return ts.isBlock(body) && findAll(body, ts.isReturnStatement).length === 0;
}

function unknownName(name: ts.Node, checker: ts.TypeChecker): string | undefined {
  const text = name.getText();
  if (
    isAssignment(name.parent) &&
    name.parent.left === name &&
    name.parent.operatorToken.getText() === '='
  ) {
    return `Declare a new name before you use it: \`const ${text} = ...\`, or \`let\` if it will change.`;
  }
  const source = findAll(name.getSourceFile(), ts.isImportDeclaration).find(
    ({ moduleSpecifier }) => {
      const module = checker.getSymbolAtLocation(moduleSpecifier);
      return module && checker.tryGetMemberInModuleExports(text, module);
    },
  );
  return source
    ? `Add \`${text}\` to the import from ${source.moduleSpecifier.getText()}.`
    : habitInName(text, false);
}

/** With `this.` before it, a method's own name would call that method without end. */
function ownNameIn(name: ts.Node): string | undefined {
  const method = ts.findAncestor(name, ts.isMethodDeclaration);
  const isOwn = method?.name.getText() === name.getText() && has(method, 'Override');
  return isOwn
    ? `To run the method of the superclass, write \`super.\` before \`${name.getText()}\`.`
    : undefined;
}

function unknownMember(
  access: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): string | undefined {
  const name = access.name.text;
  const owner = ts.findAncestor(access, ts.isClassLike);
  if (isOnThis(access) && owner?.members.some((member) => member.name?.getText() === `#${name}`)) {
    return `The \`#\` is a part of the name. Write \`this.#${name}\`.`;
  }
  const base = owner?.heritageClauses?.[0]?.types[0];
  if (
    base?.expression.getText() === access.expression.getText() &&
    checker.getTypeAtLocation(base).getProperty(name)
  ) {
    const args = ts.isCallExpression(access.parent)
      ? access.parent.arguments.map((one) => one.getText())
      : [];
    return `To run the method of the superclass, write \`super.${name}(${args.filter((one) => one !== 'this').join(', ')})\`.`;
  }
  const parameters = owner?.members.find(ts.isConstructorDeclaration)?.parameters;
  if (
    isOnThis(access) &&
    parameters?.some((parameter) => parameter.name.getText() === name.replace('#', ''))
  ) {
    return `A parameter of the constructor is not a field, and a field must be declared.\nDeclare \`${name}\` with its type in the class, and set \`this.${name}\` in the constructor.`;
  }
  const type = checker.getTypeAtLocation(access.expression);
  const isListOrText =
    checker.isArrayLikeType(type) || checker.isTypeAssignableTo(type, checker.getStringType());
  if (isListOrText) return misused(access.expression, checker) ?? habitInName(name, true);
  return misused(access.expression, checker) ?? onlyInSubclass(access, type, checker);
}

/** Another class that this file can see fits the declared type, and has the member. */
function onlyInSubclass(
  access: ts.PropertyAccessExpression,
  declared: ts.Type,
  checker: ts.TypeChecker,
): string | undefined {
  const { text } = access.name;
  const other = checker
    .getSymbolsInScope(access, ts.SymbolFlags.Class | ts.SymbolFlags.Alias)
    .map((symbol) => checker.getDeclaredTypeOfSymbol(checker.getExportSymbolOfSymbol(symbol)))
    .find(
      (type) =>
        type.isClass() && type.getProperty(text) && checker.isTypeAssignableTo(type, declared),
    );
  if (!other || !declared.isClassOrInterface()) return undefined;
  const [wide, narrow] = [declared, other].map((type) => checker.typeToString(type));
  return `\`${narrow}\` has \`${text}\`, but the declared type here is \`${wide}\`. The compiler looks only at that.\nLesson 3 explains it.`;
}

/** A function where its result is wanted, or a position where an item is. */
function misused(value: ts.Node | undefined, checker: ts.TypeChecker): string | undefined {
  if (!value || !(ts.isIdentifier(value) || ts.isPropertyAccessExpression(value))) return undefined;
  const declaration = checker.getSymbolAtLocation(value)?.valueDeclaration;
  if (
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    ts.isForInStatement(declaration.parent.parent)
  ) {
    return '`for (... in list)` gives the positions, as texts. Write `of` in place of `in` to get the items.';
  }
  const isFunction = (type: ts.Type | undefined): boolean =>
    Boolean(type?.getNonNullableType().getCallSignatures().length);
  return isFunction(checker.getTypeAtLocation(value)) &&
    !isFunction(checker.getContextualType(value))
    ? `\`${value.getText()}\` is a function, and is not called here. To get its result, write \`(...)\` after it, with its arguments.`
    : undefined;
}

/** The compiler may point at the class, but the line to change is the member's. */
function clashAt(node: ts.Node, message: string): { line: number; hint: string | undefined } {
  const members = ts.findAncestor(node, ts.isClassLike)?.members ?? [];
  const member = members
    .flatMap((one): readonly ts.NamedDeclaration[] =>
      ts.isConstructorDeclaration(one) ? one.parameters : [one],
    )
    .find(({ name }) => name && message.includes(`'${name.getText()}'`));
  const line = lineOf(member ?? node);
  if (/is (private|protected) in type/.test(message)) {
    return {
      line,
      hint: 'A subclass may not hide what its superclass shows. Declare the member as it is declared there.',
    };
  }
  if (member && ts.isParameter(member)) {
    return {
      line,
      hint: 'The superclass has this field already, so do not declare it again.\nTo make it a plain parameter, take away the `readonly` or other word before it.',
    };
  }
  return {
    line,
    hint:
      member &&
      'This member is declared above it too, with another type. Give it the same types as it has there.',
  };
}
