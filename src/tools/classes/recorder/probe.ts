// What an instrumented body talks to while it runs.
import { types } from 'node:util';
import type { Member } from '../compiler/class-model';
import { labelOf, newLabel } from './labels';
import { LoopGuard, type LoopPlace } from './loop-guard';
import {
  chainOf,
  classNameOf,
  classOf,
  declareClass,
  isObject,
  type RunningClass,
} from './running-class';

export interface Listener {
  declare?(kind: RunningClass): void;
  made?(object: object): void;
  built?(object: object): void;
  enter?(call: Call): void;
  fail?(call: Call): void;
  leave?(call: Call): void;
}

/** Says that the next call of this name on this object comes through `super`. */
interface SuperMark {
  readonly self: unknown;
  readonly name: string;
  /** The class in which that `super` is written. */
  readonly writer: RunningClass | undefined;
  readonly isCall: boolean;
  readonly caller: Call | undefined;
}

const latestByKey = new Map<string, RunningClass>();
const listeners = new Set<Listener>();
let running: Call | undefined;
let lastFailure: { error: unknown; call: Call } | undefined;
let superCalls: SuperMark[] = [];

/** From now on, this one hears of every call, until the returned function is called. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The innermost call that an error came out of, and its callers. */
export function callsBehind(error: unknown): Call[] {
  const calls: Call[] = [];
  const isKnown =
    lastFailure && [error, Reflect.get(Object(error), 'cause')].includes(lastFailure.error);
  for (let call = isKnown ? lastFailure?.call : undefined; call; call = call.caller)
    calls.push(call);
  return calls;
}

/** One body, as it runs on one object. */
export class Call {
  readonly caller = running;
  /** For a call through `super`, the class in which that is written. */
  readonly superFrom: RunningClass | undefined;
  readonly #getThis: () => unknown;
  readonly #reserved: string | undefined;
  #value: unknown;
  #line: number | undefined;
  #thrown: string | undefined;
  #isLeft = false;
  #isWaiting = false;

  constructor(
    /** The class in which the body is written. */
    readonly owner: RunningClass,
    readonly member: Member,
    readonly self: unknown,
    /** Missing if they cannot be seen. */
    readonly args: ArrayLike<unknown> | undefined,
    getThis = (): unknown => self,
  ) {
    const mark = superCalls.at(-1);
    const isMarked =
      mark?.name === member.name &&
      mark.self === self &&
      mark.caller === running &&
      mark.writer !== owner &&
      (mark.isCall || member.form === 'accessor');
    this.superFrom = isMarked ? superCalls.pop()?.writer : undefined;
    this.#getThis = getThis;
    // An object gets its number when `new` begins, although it is made only at the top of its classes.
    if (this.isBuilding && !this.object)
      this.#reserved =
        this.superFrom && running ? running.label : newLabel(classOf(self)?.name ?? owner.name);
  }

  get isBuilding(): boolean {
    return this.member.form === 'constructor';
  }

  /** Its `this`. A constructor has none before `super` has returned. */
  get object(): object | undefined {
    try {
      const object = this.#getThis();
      return isObject(object) ? object : undefined;
    } catch {
      return undefined;
    }
  }

  /** Which object it runs on. */
  get label(): string {
    const { object } = this;
    if (types.isProxy(object)) return 'a Proxy';
    return object ? labelOf(object, this.#reserved) : (this.#reserved ?? '');
  }

  get value(): unknown {
    return this.#value;
  }

  /** What kind of thing it threw, if it did. */
  get thrown(): string | undefined {
    return this.#thrown;
  }

  /** Whether it was left at an `await` or a `yield`, so that its end is not known yet. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  /** The line that gave its value. */
  get line(): number {
    return this.#line ?? this.member.line;
  }

  returns<T>(value: T, line?: number): T {
    this.#line = line;
    this.#value = value;
    return value;
  }

  pauses<T>(value: T): T {
    this.#isWaiting = true;
    this.leave();
    return value;
  }

  fails(error: unknown): unknown {
    this.#thrown = isObject(error) ? classNameOf(error) : `a ${typeof error}`;
    if (!lastFailure || lastFailure.error !== error) lastFailure = { error, call: this };
    for (const listener of listeners) listener.fail?.(this);
    return error;
  }

  leave(): void {
    if (this.#isLeft) return;
    this.#isLeft = true;
    running = this.caller;
    // Under a superclass of JavaScript's own, nothing has reported the new object.
    if (this.#reserved && this.object) labelOf(this.object, this.#reserved);
    // A mark is left over if the superclass is one of JavaScript's own, which does not report.
    if (superCalls.length > 0) superCalls = superCalls.filter(({ caller }) => caller !== this);
    for (const listener of listeners) listener.leave?.(this);
  }
}

export const probe = {
  declare(
    kind: object,
    model: Omit<RunningClass, 'superclass'>,
    hiddenFieldsOf: RunningClass['hiddenFieldsOf'],
  ): void {
    const known = declareClass(kind, { ...model, hiddenFieldsOf });
    latestByKey.set(model.key, known);
    for (const listener of listeners) listener.declare?.(known);
  },

  /** The topmost class is about to set the fields of a new object. */
  made(object: object): void {
    const isAwaited =
      running?.isBuilding === true && !running.object && classOf(running.self) === classOf(object);
    labelOf(object, isAwaited ? running?.label : undefined);
    for (const listener of listeners) listener.made?.(object);
  },

  /** A subclass that has no constructor has set its fields. That is after the last body has ended. */
  built(object: object): void {
    for (const listener of listeners) listener.built?.(object);
  },

  /** A constructor gives its class as `self`, and a way to get `this` once there is one. */
  enter(
    key: string,
    memberNumber: number,
    self: unknown,
    args: ArrayLike<unknown> | undefined,
    getThis?: () => unknown,
  ): Call {
    const owner = classWith(key, self);
    const member = owner?.members[memberNumber];
    if (!owner || !member) throw new Error('A body ran before its class was declared.');
    const call = new Call(owner, member, self, args, getThis);
    lastFailure = undefined;
    for (const listener of listeners) listener.enter?.(call);
    return (running = call);
  },

  /** Called just before a member is reached through `super`. It hands on the arguments, or the value. */
  throughSuper<T>(key: string, self: unknown, name: string, isCall: boolean, value: T): T {
    superCalls.push({ self, name, writer: classWith(key, self), isCall, caller: running });
    return value;
  },

  /** Lets a mark come before a value, in one expression. */
  second: <T>(_first: unknown, second: T): T => second,

  loop: (place: LoopPlace): LoopGuard => new LoopGuard(place),
};

function classWith(key: string, self: unknown): RunningClass | undefined {
  return chainOf(classOf(self)).find((kind) => kind.key === key) ?? latestByKey.get(key);
}
