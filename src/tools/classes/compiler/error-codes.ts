/** The errors of the compiler that have only one meaning, by their codes. */
const HINTS: readonly (readonly [readonly number[], string])[] = [
  [
    [1029],
    'The order of these words is fixed: `export abstract class`, `protected override readonly`.',
  ],
  [[1361], 'This name is imported only as a type. Delete the word `type` before it in the import.'],
  [
    [2377],
    'A constructor in a subclass must call `super(...)`, which runs the constructor of the superclass.',
  ],
  [[17009], 'Call `super(...)` first. Until it has run, there is no `this`.'],
  [
    [2554, 2555],
    'Count the arguments. A call needs one for each parameter, in the same order.\nChange the call, or the method or constructor that it calls.',
  ],
  [
    [18009],
    'A parameter cannot have a `#`. Declare the field at the top of the class, and store the parameter in it.',
  ],
  [[2300], 'Two things have this name. Rename one. A field may differ from a method by a `#`.'],
  [
    [7053],
    'A plain object has fixed names. To look a value up by a text, use a `Map`, with `set` and `get`.',
  ],
  [[2348], 'Write `new` before the name of a class to make an object.'],
  [[2588], 'A `const` never changes. Declare it with `let`.'],
  [[1451, 2662, 2663], 'Inside a class, write `this.` before the name of a field or a method.'],
  [[6234], 'This is a getter, which is read like a field. Take away the `()`.'],
  [
    [2446],
    'A subclass may use a protected member on its own object, but not on any other object of the superclass.\nTake this value as a parameter.',
  ],
  [[2445, 2341, 18013], 'This member is not public, so it cannot be used from here.'],
  [
    [4114, 4115],
    'The superclass has a member with this name. To replace a method, begin yours with `override`.\nTo keep an inherited field, delete yours, or the words before the parameter.',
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
  [
    [2513],
    'The method of the superclass is abstract, so `super` has no body to run.\nWrite the body yourself, or call the method on an object that you hold.',
  ],
  [[2511], 'An abstract class has no objects of its own. Make an object of one of its subclasses.'],
  [[2689], 'A class `extends` a class, but it `implements` an interface.'],
  [[2420], 'The class needs every method of the interface, public and with the same name.'],
  [[2355, 2366], 'The method must `return` a value, on every path through it.'],
  [[2564], 'The field never gets a value. Give it one here, or in the constructor.'],
  [[7006], 'Give the parameter a type, as in `amount: number`.'],
  [
    [2532, 18048],
    'This may be `undefined`, as when `find` finds nothing. Test it with `if` first.',
  ],
  [[2551, 2552], 'Check the spelling. Capital letters matter.'],
];

export function hintForCode(code: number): string | undefined {
  return HINTS.find(([codes]) => codes.includes(code))?.[1];
}
