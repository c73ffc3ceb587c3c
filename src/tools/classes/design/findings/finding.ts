import type ts from 'typescript';

/** Each kind of finding, the worst first, with its line of the rubric and what to read. */
export const KINDS = {
  'asks-kind': { rubric: 'Polymorphism', lesson: 3, workshopStep: 4 },
  'knows-subclass': { rubric: 'Inheritance', lesson: 3, workshopStep: 4 },
  'open-state': { rubric: 'Encapsulation', lesson: 2, workshopStep: 1 },
  leak: { rubric: 'Encapsulation', lesson: 2, workshopStep: 1 },
  'hollow-subclass': { rubric: 'Inheritance', lesson: 5, workshopStep: 8 },
  'large-class': { rubric: 'One job each', lesson: 6, workshopStep: 8 },
  'type-error': { rubric: 'none', lesson: 0, workshopStep: undefined },
} as const;

/** A place to look at. It is evidence, and a person decides what it is worth. */
export interface Observation {
  readonly kind: keyof typeof KINDS;
  readonly node: ts.Node;
  readonly sentence: string;
}
