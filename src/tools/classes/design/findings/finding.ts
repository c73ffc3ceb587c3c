import type ts from 'typescript';

/** Each kind of finding, with its line of the rubric and the lesson to read. */
export const KINDS = {
  'asks-kind': { rubric: 'Polymorphism', lesson: 3 },
  'knows-subclass': { rubric: 'Inheritance', lesson: 3 },
  'open-state': { rubric: 'Encapsulation', lesson: 2 },
  leak: { rubric: 'Encapsulation', lesson: 2 },
  'hollow-subclass': { rubric: 'Inheritance', lesson: 5 },
  'large-class': { rubric: 'One job each', lesson: 6 },
  'type-error': { rubric: 'none', lesson: 0 },
} as const;

/** A place to look at. It is evidence, and a person decides what it is worth. */
export interface Observation {
  readonly kind: keyof typeof KINDS;
  readonly node: ts.Node;
  readonly sentence: string;
}
