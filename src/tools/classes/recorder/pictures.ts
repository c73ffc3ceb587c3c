// Pictures of the objects of a real run. Each costs a bounded time, whatever the program holds.
import type { Variable } from './frame';
import { countOf } from './labels';
import { type ObjectState, rowsOfVariables, stateOf } from './object-state';
import type { Listener } from './probe';
import { classOf, type RunningClass } from './running-class';
import { isBox } from './short-form';

const MAX = { looked: 40, open: 12, classes: 6 };

export interface Picture {
  /** Indexes into the states of `Pictures`. The variables come first. */
  readonly boxes: readonly number[];
  /** The objects that are drawn only if the reader asks. */
  readonly folded: readonly number[];
  /** The label of `this`. Its box is missing as long as the object is not made. */
  readonly self: string;
  /** How many objects have been made so far. */
  readonly made: number;
}

export interface Scene {
  /** The boxes of variables. Each `label` keeps its place on the page. */
  readonly scopes: readonly { label: string; title: string; variables: readonly Variable[] }[];
  /** The variables of the functions that wait. Their objects stay in the picture. */
  readonly waiting: readonly Variable[];
  readonly object?: object;
  readonly self: string;
}

/** Takes the pictures, and keeps each state of an object once. */
export class Pictures implements Listener {
  readonly states: ObjectState[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #classNames = new Set<string>();
  /** They are in every picture: the classes with static fields, or the parts of a game. */
  readonly #fixed: object[] = [];
  readonly #used = new WeakSet();
  readonly #lastSeen = new WeakMap<object, number>();
  #taken = 0;

  get taken(): number {
    return this.#taken;
  }

  declare({ isOwn, members }: RunningClass, itself: object): void {
    const hasStatics = members.some(({ isStatic, form }) => isStatic && form === 'field');
    if (isOwn && hasStatics && this.#fixed.length < MAX.classes) this.#fixed.push(itself);
  }

  made(object: object): void {
    const kind = classOf(object);
    if (kind && isBox(object)) this.#classNames.add(kind.name);
  }

  alwaysShow(...objects: unknown[]): void {
    this.#fixed.push(...objects.filter(isBox));
  }

  take({ scopes, waiting, object, self }: Scene = { scopes: [], waiting: [], self: '' }): Picture {
    this.#taken++;
    const met = new Set([object].filter(isBox));
    if (object) this.#used.add(object);
    const variables = scopes.flatMap(({ label, title, variables }) => {
      const rows = rowsOfVariables(variables, met);
      return rows.length > 0 ? this.#indexOf({ label, title, groups: [{ owner: '', rows }] }) : [];
    });
    for (const one of this.#fixed) met.add(one);
    rowsOfVariables(waiting, met);
    const [held, near] = [new Set(met), new Set(met)];
    const ranked: { index: number; rank: number }[] = [];
    for (const one of met) {
      const index = this.#indexOf(stateOf(one, met));
      if (held.has(one)) for (const other of met) near.add(other);
      const hasChanged = (this.#lastSeen.get(one) ?? index) !== index;
      // One of this package's objects stays folded until it is used.
      const isWanted = classOf(one)?.isOwn !== false || (near.has(one) && this.#used.has(one));
      ranked.push({ index, rank: held.has(one) || hasChanged ? 0 : isWanted ? 1 : Infinity });
      this.#lastSeen.set(one, index);
      if (ranked.length === MAX.looked) break;
    }
    const wanted = ranked.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank);
    const open = ranked.filter((one) => wanted.slice(0, MAX.open).includes(one));
    return {
      boxes: [...variables, ...open.map(({ index }) => index)],
      folded: ranked.filter((one) => !open.includes(one)).map(({ index }) => index),
      self,
      made: countOf(this.#classNames),
    };
  }

  #indexOf(state: ObjectState): number {
    const key = JSON.stringify(state);
    const index = this.#indexes.get(key) ?? this.states.push(state) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}
