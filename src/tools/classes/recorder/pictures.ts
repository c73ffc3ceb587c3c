// Pictures of the objects of a real run. Each costs a bounded time, whatever the program holds.
import { types } from 'node:util';
import type { Member } from '../compiler/class-model';
import { countOf, labelOf } from './labels';
import type { Call, Listener } from './probe';
import { chainOf, classOf, isObject } from './running-class';
import { collectionIn, isBox, shortFormOf } from './short-form';

const MAX = { boxes: 30, fields: 12, keys: 1000, recent: 12, repeats: 200, states: 12_000 };

/** One object at one moment. */
export interface ObjectState {
  readonly label: string;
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

export interface Picture {
  /** Indexes into the states of `Pictures`. What is nearest to `this` comes first. */
  readonly boxes: readonly number[];
  /** The label of `this`. Its box is missing as long as the object is not made. */
  readonly self: string;
  /** How many objects have been made so far. */
  readonly made: number;
}

/** Takes the pictures, and keeps each state of an object once. */
export class Pictures implements Listener {
  readonly states: ObjectState[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #classNames = new Set<string>();
  readonly #repeats = new Map<Member, number>();
  readonly #crowded = new WeakSet();
  /** Nothing leads from a shared object back to those who hold it, so the latest are remembered. */
  #recent: object[] = [];

  made(object: object): void {
    const kind = classOf(object);
    if (kind && isBox(object)) this.#classNames.add(kind.name);
    if (kind?.isOwn) this.#remember(object);
  }

  /** A picture of a call that is then folded was taken in vain. */
  noteRepeatOf(member: Member): void {
    this.#repeats.set(member, (this.#repeats.get(member) ?? 0) + 1);
  }

  take(call: Call, { isOver = false } = {}): Picture | undefined {
    if ((this.#repeats.get(call.member) ?? 0) > MAX.repeats || this.states.length > MAX.states)
      return undefined;
    const near: unknown[] = [
      call.object,
      ...Array.from({ length: call.member.parameters.length }, (_, at) => call.args?.[at]),
    ];
    for (let { caller } = call; caller && near.length < MAX.boxes; caller = caller.caller)
      near.push(caller.object);
    if (isOver) near.push(call.value);
    if (isBox(call.object) && (!call.caller || classOf(call.object)?.isOwn))
      this.#remember(call.object);
    const picture = this.around(near.filter(isBox));
    return { ...picture, self: isOver ? '' : call.label };
  }

  /** These objects, what they lead to, and the latest others. */
  around(roots: readonly object[]): Picture {
    const queue = new Set(roots);
    const boxes: number[] = [];
    if (queue.size === 0) for (const object of this.#recent) queue.add(object);
    for (const object of queue) {
      boxes.push(this.#indexOf(this.#stateOf(object, queue)));
      if (boxes.length === MAX.boxes) break;
      if (boxes.length === Math.min(queue.size, MAX.recent / 2) || boxes.length === queue.size)
        for (const other of this.#recent) queue.add(other);
    }
    return { boxes, self: '', made: countOf(this.#classNames) };
  }

  #remember(object: object): void {
    this.#recent = [object, ...this.#recent.filter((other) => other !== object)].slice(
      0,
      MAX.recent,
    );
  }

  #indexOf(state: ObjectState): number {
    const key = JSON.stringify(state);
    const index = this.#indexes.get(key) ?? this.states.push(state) - 1;
    this.#indexes.set(key, index);
    return index;
  }

  /** It adds the objects that it meets to the queue. */
  #stateOf(object: object, queue: Set<object>): ObjectState {
    const chain = chainOf(classOf(object)).reverse();
    const open = this.#openFieldsOf(object);
    const groups = (chain.length > 0 ? chain : [undefined]).map((kind, at) => {
      const names =
        kind?.members.filter(({ isAbstract }) => !isAbstract).map(({ name }) => name) ?? [];
      const own = [...open].filter(([name]) => names.includes(name) || at >= chain.length - 1);
      for (const [name] of own) open.delete(name);
      const placeOf = ([name]: readonly [string, unknown]): number =>
        names.includes(name) ? names.indexOf(name) : names.length;
      const fields = [...own, ...(kind?.hiddenFieldsOf(object) ?? [])].sort(
        (a, b) => placeOf(a) - placeOf(b),
      );
      const more = fields.splice(MAX.fields).length;
      const rows = fields.flatMap(([name, value]) => rowsOf(name, value, queue));
      return {
        owner: kind?.name ?? '',
        rows: more > 0 ? [...rows, { name: '…', text: `${more} more` }] : rows,
      };
    });
    return { label: labelOf(object), groups };
  }

  /** A getter is not run, and so is left out. */
  #openFieldsOf(object: object): Map<string, unknown> {
    const isUnlisted =
      this.#crowded.has(object) || Array.isArray(object) || types.isModuleNamespaceObject(object);
    const keys = isUnlisted ? [] : Object.keys(object);
    if (keys.length > MAX.keys) this.#crowded.add(object);
    if (this.#crowded.has(object)) return new Map([['…', `over ${MAX.keys} fields`]]);
    const fields = new Map<string, unknown>();
    for (const key of keys) {
      const field = Reflect.getOwnPropertyDescriptor(object, key);
      if (field && 'value' in field) fields.set(key, field.value);
    }
    return fields;
  }
}

/** A list that holds objects gets a row for each of its first items, so that each has its arrow. */
function rowsOf(name: string, value: unknown, queue: Set<object>, inside?: string): FieldRow[] {
  if (isBox(value)) {
    queue.add(value);
    return [{ name, text: labelOf(value), isArrow: true, inside }];
  }
  const collection = inside === undefined && isObject(value) ? collectionIn(value) : undefined;
  if (!collection?.items.some(([, item]) => isBox(item) || collectionIn(item)))
    return [{ name, text: shortFormOf(value), inside }];
  const items = collection.items.flatMap(([key, item]) => rowsOf(key, item, queue, name));
  return [{ name, text: `${collection.kind}(${collection.size})` }, ...items];
}
