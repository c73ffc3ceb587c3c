// What one box of a picture holds. Nothing here runs a getter or a trap of the program's.
import { types } from 'node:util';
import type { Variable } from './frame';
import { labelOf } from './labels';
import { chainOf, classOf, isObject, ownValueOf, type RunningClass } from './running-class';
import { type Collection, collectionIn, isBox, isOurs, listOf, shortFormOf } from './short-form';

const MAX = { fields: 12, keys: 1000, items: 12, arrows: 5 };

/** One object, or the variables of one function, at one moment. */
export interface ObjectState {
  readonly label: string;
  /** Only a box of variables has one. It says whose they are. */
  readonly title?: string;
  /** From the topmost class down. A plain object has one group, with no class. */
  readonly groups: readonly { readonly owner: string; readonly rows: readonly FieldRow[] }[];
}

/** A field or, if it is `inside` one, an item of a list. */
export interface FieldRow {
  readonly name: string;
  readonly text: string;
  /** Whether the text is the label of another box. */
  readonly isArrow?: boolean;
  readonly inside?: string;
}

type Field = readonly [name: string, value: unknown];

const crowded = new WeakSet();

/** It adds the objects that it meets to `met`. */
export function stateOf(object: object, met: Set<object>): ObjectState {
  const label = labelOf(object);
  // Its list of up to 25 cards says less than its name, such as `R?`.
  if (isOurs(object, 'Knowledge'))
    return {
      label,
      groups: [{ owner: '', rows: [{ name: '#candidates', text: nameOf(object) }] }],
    };
  const isClass = typeof object === 'function';
  const chain = chainOf(classOf(object))
    .slice(0, isClass ? 1 : undefined)
    .reverse();
  const open = openFieldsOf(object);
  const groups = (chain.length > 0 ? chain : [undefined]).map((kind, at) => {
    const names = namesIn(kind);
    const own = [...open].filter(([name]) => names.includes(name) || at >= chain.length - 1);
    for (const [name] of own) open.delete(name);
    const placeOf = ([name]: Field): number =>
      names.includes(name) ? names.indexOf(name) : names.length;
    const fields = [...own, ...(kind?.hiddenFieldsOf(object) ?? [])].sort(
      (a, b) => placeOf(a) - placeOf(b),
    );
    const more = fields.splice(MAX.fields).length;
    const rows = [
      ...(at === 0 && !isClass ? contentsOf(object, kind, met) : []),
      ...fields.flatMap(([name, value]) => rowsOf(name, value, met)),
      ...(more > 0 ? [{ name: '…', text: `${more} more` }] : []),
    ];
    return { owner: kind?.name ?? '', rows };
  });
  return { label, groups };
}

/** A variable that has no value yet is left out. */
export function rowsOfVariables(variables: readonly Variable[], met: Set<object>): FieldRow[] {
  return variables.flatMap(([name, type, read]) => {
    try {
      return rowsOf(type ? `${name}: ${type}` : name, read(), met);
    } catch {
      return [];
    }
  });
}

function nameOf(knowledge: { toString(): string }): string {
  return knowledge.toString();
}

function namesIn(kind: RunningClass | undefined): string[] {
  return kind?.members.filter(({ isAbstract }) => !isAbstract).map(({ name }) => name) ?? [];
}

/** What an object has from Array, Map, Set or Error. */
function contentsOf(object: object, top: RunningClass | undefined, met: Set<object>): FieldRow[] {
  const collection = collectionIn(object, MAX.items);
  if (collection) return rowsOfList('items', collection, met);
  return top?.name === 'Error' ? rowsOf('message', ownValueOf(object, 'message') ?? '', met) : [];
}

/** A getter is not run, and so is left out. */
function openFieldsOf(object: object): Map<string, unknown> {
  if (types.isModuleNamespaceObject(object)) return new Map();
  const keys = Array.isArray(object)
    ? chainOf(classOf(object)).flatMap(namesIn)
    : Object.keys(crowded.has(object) ? {} : object);
  if (keys.length > MAX.keys) crowded.add(object);
  if (crowded.has(object)) return new Map([['…', `over ${MAX.keys} fields`]]);
  const fields = new Map<string, unknown>();
  for (const key of keys) {
    const field = Reflect.getOwnPropertyDescriptor(object, key);
    if (field && 'value' in field) fields.set(key, field.value);
  }
  return fields;
}

function rowsOf(name: string, value: unknown, met: Set<object>, inside?: string): FieldRow[] {
  const [card, knowledge] = [ownValueOf(value, 'card'), ownValueOf(value, 'knowledge')];
  // A place in a hand is one row: its card, and an arrow to what is known of it.
  if (inside && !classOf(value) && isOurs(knowledge, 'Knowledge'))
    return rowsOf(card ? `${name} ${shortFormOf(card)}` : name, knowledge, met, inside);
  if (isBox(value)) {
    met.add(value);
    return [{ name, text: labelOf(value), isArrow: true, inside }];
  }
  const collection = inside === undefined && collectionIn(value, MAX.items);
  if (!collection || !isObject(value)) return [{ name, text: shortFormOf(value), inside }];
  // `list[-1] = 9` and `map['a'] = 1` add a field, and no item.
  const strays =
    collection.size > MAX.keys
      ? []
      : Object.keys(value).filter((key) => !Array.isArray(value) || !/^\d+$/.test(key));
  const more = strays
    .slice(0, MAX.arrows)
    .flatMap((key) => rowsOf(`.${key}`, ownValueOf(value, key), met, name));
  return [...rowsOfList(name, collection, met), ...more];
}

/** A list that holds objects gets a row for each of its first items, so that each has its arrow. */
function rowsOfList(name: string, collection: Collection, met: Set<object>): FieldRow[] {
  const { kind, size, items } = collection;
  if (!items.some(([, item]) => isBox(item) || collectionIn(item)))
    return [{ name, text: listOf(collection) }];
  const rows = items.slice(0, MAX.arrows).flatMap(([key, item]) => rowsOf(key, item, met, name));
  return [{ name, text: `${kind}(${size})` }, ...rows];
}
