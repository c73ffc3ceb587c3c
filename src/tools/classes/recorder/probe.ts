// What an instrumented body talks to while it runs.
import type { ClassModel, Member } from '../compiler/class-model';
import { LoopGuard, type LoopPlace } from './loop-guard';

/** A class of the running program. */
export interface RunningClass extends ClassModel {
  /** The place of its text. A function that makes classes makes several from one text. */
  readonly key: string;
  readonly superclass: RunningClass | undefined;
  /** Whether it comes from the user's files. */
  readonly isOwn: boolean;
}

export interface Listener {
  declare?(kind: RunningClass): void;
  enter?(call: Call): void;
  fail?(call: Call): void;
  leave?(call: Call): void;
}

const declared = new WeakMap<object, RunningClass>();
const foreign = new WeakMap<object, RunningClass>();
const latestByKey = new Map<string, RunningClass>();
const listeners = new Set<Listener>();
let running: Call | undefined;
let lastFailure: { error: unknown; call: Call } | undefined;
let superCalls: { self: unknown; name: string; caller: Call | undefined }[] = [];

/** From now on, this one hears of every call, until the returned function is called. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The class of an object, or the nearest above it that was declared. A class is its own class. */
export function classOf(self: unknown): RunningClass | undefined {
  if (typeof self === 'function')
    return declared.get(self) ?? classOf(Reflect.getPrototypeOf(self));
  const prototype = typeof self === 'object' && self && Reflect.getPrototypeOf(self);
  return prototype ? classOf(prototype.constructor) : undefined;
}

/** A class and those above it. */
export function chainOf(kind: RunningClass | undefined): RunningClass[] {
  return kind ? [kind, ...chainOf(kind.superclass)] : [];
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
  readonly isThroughSuper: boolean;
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
    readonly args: ArrayLike<unknown>,
  ) {
    const mark = superCalls.at(-1);
    const isMarked =
      mark?.name === member.name &&
      mark.self === self &&
      mark.caller === running &&
      running?.owner !== owner;
    if (isMarked) superCalls.pop();
    this.isThroughSuper = isMarked || this.#isAccessThroughSuper();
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
    this.#thrown = classNameOf(error);
    if (!lastFailure || lastFailure.error !== error) lastFailure = { error, call: this };
    for (const listener of listeners) listener.fail?.(this);
    return error;
  }

  leave(): void {
    if (this.#isLeft) return;
    this.#isLeft = true;
    running = this.caller;
    // A mark is left over if the superclass is one of JavaScript's own, which does not report.
    if (superCalls.length > 0) superCalls = superCalls.filter(({ caller }) => caller !== this);
    for (const listener of listeners) listener.leave?.(this);
  }

  /** A getter has no arguments to put a mark in. But only `super` gets past one that overrides it. */
  #isAccessThroughSuper(): boolean {
    const { caller, member, owner, self } = this;
    if (member.form !== 'accessor' || !caller || caller.self !== self) return false;
    const chain = chainOf(classOf(self));
    const below = chain.slice(0, Math.max(chain.indexOf(owner), 0));
    return (
      below.includes(caller.owner) &&
      below.some(({ members }) => members.some(({ name }) => name === member.name))
    );
  }
}

export const probe = {
  declare(kind: object, model: Omit<RunningClass, 'superclass'>): void {
    const known = { ...model, superclass: superclassOf(kind) };
    declared.set(kind, known);
    latestByKey.set(model.key, known);
    for (const listener of listeners) listener.declare?.(known);
  },

  enter(key: string, memberNumber: number, self: unknown, args: ArrayLike<unknown>): Call {
    const owner = chainOf(classOf(self)).find((kind) => kind.key === key) ?? latestByKey.get(key);
    const member = owner?.members[memberNumber];
    if (!owner || !member) throw new Error('A body ran before its class was declared.');
    const call = new Call(owner, member, self, args);
    lastFailure = undefined;
    for (const listener of listeners) listener.enter?.(call);
    return (running = call);
  },

  /** Called between the arguments of a call through `super` and the call itself. */
  throughSuper<T>(self: unknown, name: string, args: T): T {
    superCalls.push({ self, name, caller: running });
    return args;
  },

  loop: (place: LoopPlace): LoopGuard => new LoopGuard(place),
};

/** Of a class such as Error, whose source was not read, only the name is known. */
function superclassOf(kind: object): RunningClass | undefined {
  const above: unknown = Reflect.getPrototypeOf(kind);
  if (typeof above !== 'function' || !('prototype' in above)) return undefined;
  const unread = {
    name: above.name,
    key: '',
    file: '',
    line: 0,
    members: [],
    isAbstract: false,
    isOwn: false,
  };
  if (!declared.has(above) && !foreign.has(above))
    foreign.set(above, { ...unread, superclass: superclassOf(above) });
  return declared.get(above) ?? foreign.get(above);
}

function classNameOf(value: unknown): string {
  const prototype = typeof value === 'object' && value && Reflect.getPrototypeOf(value);
  return prototype ? prototype.constructor.name : `a ${typeof value}`;
}
