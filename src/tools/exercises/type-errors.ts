import ts from 'typescript';
import { lineOf } from '../classes/syntax';
import { Mistake } from './attempt';
import type { Compiled } from './compiler';

/** What the compiler's errors mean in these exercises, by their codes. */
const HINTS: readonly (readonly [readonly number[], string])[] = [
  [[1361], 'This name is imported only as a type. Delete the word `type` before it in the import.'],
  [
    [2304, 2552],
    'Check the spelling. If the name comes from hanabi-oop, add it to the import at the top.',
  ],
  [
    [2377],
    'A constructor in a subclass must call `super(...)`, which runs the constructor of the superclass.',
  ],
  [[17009], 'Call `super(...)` first. Until it has run, there is no `this`.'],
  [[2554, 2555], 'Count the arguments. Pass one for each parameter, in the same order.'],
  [
    [2415],
    'A subclass may not hide what its superclass shows. Code that calls it there must be able to call it here.\nTake away `private` or `protected`.',
  ],
  [
    [2416],
    'The superclass already has this member, with another type.\nGive a method the same types as it has there. Do not declare an inherited field again:\nin a constructor, take away the `readonly` before it.',
  ],
  [
    [2446],
    'A subclass may use a protected member on its own object, but not on any other Player.\nTake this value as a parameter of your constructor.',
  ],
  [
    [2445, 2341, 18013],
    'This member is not public, so it cannot be used from here. See the table in lesson 2.',
  ],
  [
    [4114, 4115],
    'The superclass has a member with this name. To replace a method, begin yours with `override`.\nTo keep the inherited member, delete yours.',
  ],
  [
    [4112, 4113, 4117],
    '`override` needs a method with this name in the superclass. Check the spelling, and the `extends`.',
  ],
  [
    [2515, 2654, 2655],
    'A class that is not abstract needs a body for every abstract method. Write those that are named above.',
  ],
  [
    [1244, 1253],
    'Only an abstract class may have an abstract method. Write `abstract` before `class` too.',
  ],
  [[1245], 'An abstract method has no body. End it with `;` after its return type.'],
  [[2513], 'The method of the superclass is abstract, so `super` has no body to run.'],
  [[2511], 'An abstract class has no objects of its own. Make an object of one of its subclasses.'],
  [[2689], 'A class `extends` a class, but it `implements` an interface.'],
  [[2420], 'The class needs every method of the interface, public and with the same name.'],
  [[2355, 2366], 'The method must `return` a value, on every path through it.'],
  [[2564], 'The field never gets a value. Set it in the constructor, after `super(...)`.'],
  [[7006], 'Give the parameter a type, as in `cmd: Command`.'],
  [
    [2532, 18048],
    'This may be `undefined`, as when `find` finds nothing. Test it with `if` first.',
  ],
  [
    [2339, 2551],
    'The declared type has no such member. Check the spelling. An entry of `ownHand` has no `card`.',
  ],
];

const [CLASS_DOES_NOT_FIT, MEMBER_DOES_NOT_FIT] = [2415, 2416];

export function mistakeFor(error: ts.Diagnostic, { tree }: Compiled): Mistake {
  const { code, start = 0 } = error;
  const reason = ts
    .flattenDiagnosticMessageText(error.messageText, '\n')
    .split('\n')
    .slice(0, 2)
    .join('\n');
  // For a field that a constructor's parameter declares, the compiler blames the whole class.
  const meaning =
    code === CLASS_DOES_NOT_FIT && reason.includes('Types of') ? MEMBER_DOES_NOT_FIT : code;
  const [, hint = 'The compiler cannot accept this line.'] =
    HINTS.find(([codes]) => codes.includes(meaning)) ?? [];
  const member = code === CLASS_DOES_NOT_FIT ? memberNamedIn(reason, tree, start) : undefined;
  const line = member ? lineOf(member) : tree.getLineAndCharacterOfPosition(start).line + 1;
  return new Mistake(hint, line, `Error TS${code}: ${reason}`);
}

/** The compiler points at the class, but the line to change is the member's. */
function memberNamedIn(reason: string, tree: ts.SourceFile, position: number): ts.Node | undefined {
  const owner = tree.statements.filter(ts.isClassDeclaration).find(({ end }) => end > position);
  return owner?.members
    .flatMap((member): readonly ts.NamedDeclaration[] =>
      ts.isConstructorDeclaration(member) ? member.parameters : [member],
    )
    .find(({ name }) => name && reason.includes(`'${name.getText()}'`));
}
