// Each object is called by its class and a number, as in `Heap 2`. They count in the order of making.
import { classNameOf, classOf } from './running-class';

let labels = new WeakMap<object, string>();
let counts = new Map<string, number>();

/** Each game counts its own objects. One that was made before gets its number when it is first seen. */
export function restartLabels(): void {
  labels = new WeakMap();
  counts.clear();
}

/** What the page makes only to look at a game must not use up numbers. */
export function uncounted<T>(look: () => T): T {
  const before = new Map(counts);
  try {
    return look();
  } finally {
    counts = before;
  }
}

export function newLabel(className: string): string {
  const number = (counts.get(className) ?? 0) + 1;
  counts.set(className, number);
  return `${className} ${number}`;
}

/** An object that has no label yet gets the `reserved` one, or the next. */
export function labelOf(object: object, reserved?: string): string {
  if (typeof object === 'function') return `class ${classOf(object)?.name}`;
  const label = labels.get(object) ?? reserved ?? newLabel(classNameOf(object));
  labels.set(object, label);
  return label;
}

/** How many objects of these classes there have been. */
export function countOf(classNames: Iterable<string>): number {
  return [...classNames].reduce((sum, name) => sum + (counts.get(name) ?? 0), 0);
}
