// Any value in a few words. Nothing here runs a getter, a `toString` or a trap of the program's.
import { inspect, types } from 'node:util';
import { labelOf } from './labels';
import { classNameOf, classOf, isObject, ownValueOf } from './running-class';

const MAX_LETTERS = 24;
const FEW = 5;

/** An array, a map or a set. */
export interface Collection {
  readonly kind: string;
  readonly size: number;
  /** The first few items, each with its position or key. */
  readonly items: readonly (readonly [name: string, value: unknown])[];
}

export function shortFormOf(value: unknown, isInner = false): string {
  if (typeof value === 'string') return inspect(shortened(value));
  if (!isObject(value)) return inspect(value);
  if (isBox(value)) return classOf(value) ? labelOf(value) : plainFormOf(value);
  // One of our cards says more by its name than by a number.
  if (isOurs(value, 'Card'))
    return `${String(ownValueOf(value, 'color'))[0]}${String(ownValueOf(value, 'rank'))}`;
  const [collection, message] = [collectionIn(value), ownValueOf(value, 'message')];
  if (typeof message === 'string') return `${classNameOf(value)}(${shortFormOf(message)})`;
  if (!collection) return typeof value === 'function' ? 'function' : classNameOf(value);
  return isInner && collection.size > 0
    ? `${collection.kind}(${collection.size})`
    : listOf(collection);
}

export function listOf({ kind, size, items }: Collection): string {
  const texts = items.map(
    ([name, item]) => (kind === 'Map' ? `${name} => ` : '') + shortFormOf(item, true),
  );
  const list = [...texts, ...(size > items.length ? [`… ${size} in all`] : [])].join(', ');
  return kind === 'Array' ? `[${list}]` : `${kind} {${list}}`;
}

/** Whether it is drawn as a box of its own: a plain object, or one of a class that we have read. */
export function isBox(value: unknown): value is object {
  if (!isObject(value) || types.isProxy(value) || isOurs(value, 'Card')) return false;
  return (
    classOf(value) !== undefined || (typeof value !== 'function' && classNameOf(value) === 'Object')
  );
}

export function collectionIn(value: unknown, most = FEW): Collection | undefined {
  if (types.isProxy(value)) return undefined;
  if (Array.isArray(value)) {
    const positions = Array.from({ length: Math.min(value.length, most) }, (_, at) => String(at));
    return {
      kind: 'Array',
      size: value.length,
      items: positions.map((at) => [at, ownValueOf(value, at)]),
    };
  }
  if (!types.isMap(value) && !types.isSet(value)) return undefined;
  const [kind, prototype] = types.isMap(value) ? ['Map', Map.prototype] : ['Set', Set.prototype];
  const entries = types.isMap(value)
    ? Map.prototype.entries.call(value)
    : Set.prototype.entries.call(value);
  const items: [string, unknown][] = [];
  for (const [key, item] of entries) {
    if (items.length === most) break;
    items.push([kind === 'Map' ? shortFormOf(key, true) : '', item]);
  }
  return { kind, size: Reflect.get(prototype, 'size', value), items };
}

/** Whether it is an object of this class of this package's. */
export function isOurs(value: unknown, className: string): boolean {
  const kind = classOf(value);
  return typeof value !== 'function' && kind?.name === className && !kind.isOwn;
}

/** Texts often differ only at their ends. */
function shortened(text: string): string {
  return text.length > MAX_LETTERS ? `${text.slice(0, MAX_LETTERS - 8)}…${text.slice(-7)}` : text;
}

/** Nothing reports a plain object when it is made, so it has no number of its own. */
function plainFormOf(object: object): string {
  for (const key in object) return `{ ${shortened(key)}, … }`;
  return '{}';
}
