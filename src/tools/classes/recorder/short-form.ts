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
  if (typeof value === 'string')
    return inspect(value.length > MAX_LETTERS ? `${value.slice(0, MAX_LETTERS)}…` : value);
  if (!isObject(value)) return inspect(value);
  if (isBox(value)) return labelOf(value);
  // One of our cards says more by its name than by a number.
  if (isOurCard(value))
    return `${String(ownValueOf(value, 'color'))[0]}${String(ownValueOf(value, 'rank'))}`;
  const collection = collectionIn(value);
  if (!collection) return typeof value === 'function' ? 'function' : classNameOf(value);
  const { kind, size, items } = collection;
  if (isInner && size > 0) return `${kind}(${size})`;
  const texts = items.map(
    ([name, item]) => (kind === 'Map' ? `${name} => ` : '') + shortFormOf(item, true),
  );
  const list = [...texts, ...(size > items.length ? [`… ${size} in all`] : [])].join(', ');
  return kind === 'Array' ? `[${list}]` : `${kind} {${list}}`;
}

/** Whether it is drawn as a box of its own: a plain object, or one of a class that we have read. */
export function isBox(value: unknown): value is object {
  if (!isObject(value) || types.isProxy(value) || isOurCard(value)) return false;
  return (
    classOf(value) !== undefined || (typeof value !== 'function' && classNameOf(value) === 'Object')
  );
}

export function collectionIn(value: unknown): Collection | undefined {
  if (types.isProxy(value)) return undefined;
  if (Array.isArray(value)) {
    const positions = Array.from({ length: Math.min(value.length, FEW) }, (_, at) => String(at));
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
    if (items.length === FEW) break;
    items.push([kind === 'Map' ? shortFormOf(key, true) : '', item]);
  }
  return { kind, size: Reflect.get(prototype, 'size', value), items };
}

function isOurCard(value: object): boolean {
  const kind = classOf(value);
  return typeof value !== 'function' && kind?.name === 'Card' && !kind.isOwn;
}
