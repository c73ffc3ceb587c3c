// What the page knows of a puzzle.

export const LEVELS = 7;
export const DOES_NOT_COMPILE = 'It does not compile.';

/** Each common wrong belief, and what is true instead. */
export const BELIEFS = {
  declaredType:
    'That would be right if the declared type picked the body. But the search starts at the actual class of the object.',
  thisStays:
    'That would be right if `this.method()` stayed in the class where it is written. But the search starts again at the actual class.',
  superFromObject:
    "That would be right if `super` started at the object's class, as `this` does. But it starts just above the class in which it is written.",
  superAboveObject:
    "That would be right if `super` started just above the object's class. But it starts just above the class in which it is written.",
  fieldsFirst:
    "That would be right if a subclass's fields were set before its superclass's constructor ran. But they are set after it.",
  compilerSeesObject:
    "That would be right if the compiler looked at the object's class. But it looks only at the declared type.",
  passingCopies:
    'That would be right if passing an object made a copy of it. But all who get it share the one object.',
  callsBack:
    'That would be right if a held object called back into its wrapper. But inside the held object, `this` is the held object.',
};

export type Belief = keyof typeof BELIEFS;

/** What a reader expects the program to print. */
export interface Reading {
  /** Missing if the program would never end. */
  readonly output: string | undefined;
  /** The first call at which a wrong belief leaves the truth: the line of its body, and how often that has run before. */
  readonly partsAt?: { readonly line: number; readonly earlier: number };
}

export interface Puzzle {
  readonly source: string;
  readonly readings: readonly (Reading & { readonly belief: Belief })[];
}

/** Spaces at the ends of lines, and the kind of quotes, make no difference. */
export function isSameOutput(one: string, other: string | undefined): boolean {
  const plain = (text: string): string =>
    text
      .trim()
      .replace(/\s*\n\s*/g, '\n')
      .replace(/["`‘’“”«»]/g, "'");
  return other !== undefined && plain(one) === plain(other);
}

/** It is wrong, but only in capital letters, spaces or punctuation. */
export function isOnlyASlip(answer: string, right: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s.,:!?'"]/g, '');
  return bare(answer) === bare(right) && !isSameOutput(answer, right);
}

/** The one belief that leads to a wrong answer. If several do, none is known to be the cause. */
export function causeOfAnswer(
  { readings }: Puzzle,
  answer: string,
): Puzzle['readings'][number] | undefined {
  const [only, another] = readings.filter(({ output }) => isSameOutput(answer, output));
  return another ? undefined : only;
}
