// The classes of the running program. Nothing here runs a getter or a trap of the program's.
import { types } from 'node:util';
import type { ClassModel } from '../compiler/class-model';

export interface RunningClass extends ClassModel {
  /** The place of its text. A function that makes classes makes several from one text. */
  readonly key: string;
  readonly superclass: RunningClass | undefined;
  /** Whether it comes from the user's files. */
  readonly isOwn: boolean;
  /** Those of its `#` fields that an object has so far. Only code inside the class can read them. */
  readonly hiddenFieldsOf: (object: object) => [string, unknown][];
}

/** By the class itself, and by its prototype. */
const declared = new WeakMap<object, RunningClass>();
const foreign = new WeakMap<object, RunningClass>();

export function declareClass(kind: object, model: Omit<RunningClass, 'superclass'>): RunningClass {
  const known = { ...model, superclass: superclassOf(kind) };
  const prototype = ownValueOf(kind, 'prototype');
  declared.set(kind, known);
  if (isObject(prototype)) declared.set(prototype, known);
  return known;
}

/** The class of an object, or the nearest above it that was declared. A class is its own class. */
export function classOf(self: unknown): RunningClass | undefined {
  if (!isObject(self)) return undefined;
  return (
    declared.get(self) ?? (types.isProxy(self) ? undefined : classOf(Reflect.getPrototypeOf(self)))
  );
}

/** A class and those above it. */
export function chainOf(kind: RunningClass | undefined): RunningClass[] {
  return kind ? [kind, ...chainOf(kind.superclass)] : [];
}

/** The name of any object's class, declared or not. A plain object gives `Object`. */
export function classNameOf(object: object): string {
  if (types.isProxy(object)) return 'Proxy';
  const prototype = Reflect.getPrototypeOf(object);
  if (!prototype) return 'Object';
  const name =
    declared.get(prototype)?.name ?? ownValueOf(ownValueOf(prototype, 'constructor'), 'name');
  return typeof name === 'string' && name !== '' ? name : classNameOf(prototype);
}

export function ownValueOf(object: unknown, name: PropertyKey): unknown {
  const isReadable = isObject(object) && !types.isProxy(object);
  return isReadable ? Reflect.getOwnPropertyDescriptor(object, name)?.value : undefined;
}

export function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

/** Of a class such as Error, whose source was not read, only the name is known. */
function superclassOf(kind: object): RunningClass | undefined {
  const above = Reflect.getPrototypeOf(kind);
  if (!above || !ownValueOf(above, 'prototype')) return undefined;
  const unread = {
    key: '',
    file: '',
    line: 0,
    members: [],
    isAbstract: false,
    isOwn: false,
    hiddenFieldsOf: () => [],
  };
  if (!declared.has(above) && !foreign.has(above))
    foreign.set(above, {
      ...unread,
      name: String(ownValueOf(above, 'name')),
      superclass: superclassOf(above),
    });
  return declared.get(above) ?? foreign.get(above);
}
