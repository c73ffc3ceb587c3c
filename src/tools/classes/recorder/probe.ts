// What an instrumented body talks to while it runs.
import type { ClassModel, Member } from '../compiler/class-model';
import { LoopGuard, type LoopPlace } from './loop-guard';

/** A class of the running program. */
export interface RunningClass extends ClassModel {
  readonly superclass: RunningClass | undefined;
  /** Whether it comes from the user's files. */
  readonly isOwn: boolean;
}

export interface Listener {
  enter?(call: Call): void;
  leave?(call: Call): void;
}

const declared = new WeakMap<object, RunningClass>();
let listener: Listener = {};
let running: Call | undefined;
let lastFailure: { error: unknown; call: Call } | undefined;
let superCalls: { self: unknown; name: string; caller: Call | undefined }[] = [];

/** From now on, this one hears of every call. */
export function listen(newListener: Listener): void {
  listener = newListener;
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
  #hasFailed = false;

  constructor(
    /** The class in which the body is written. */
    readonly owner: RunningClass,
    readonly member: Member,
    readonly self: unknown,
    readonly args: ArrayLike<unknown>,
    readonly ownListener: Listener | undefined,
  ) {
    const mark = superCalls.at(-1);
    this.isThroughSuper =
      mark !== undefined &&
      mark.self === self &&
      mark.name === member.name &&
      mark.caller === running &&
      running?.owner !== owner;
    if (this.isThroughSuper) superCalls.pop();
  }

  get value(): unknown {
    return this.#value;
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  returns<T>(value: T): T {
    this.#value = value;
    return value;
  }

  fails(error: unknown): unknown {
    this.#hasFailed = true;
    if (!lastFailure || lastFailure.error !== error) lastFailure = { error, call: this };
    return error;
  }

  leave(): void {
    running = this.caller;
    // A mark is left over if the superclass is one of JavaScript's own, which does not report.
    if (superCalls.length > 0) superCalls = superCalls.filter(({ caller }) => caller !== this);
    this.ownListener?.leave?.(this);
    listener.leave?.(this);
  }
}

/** Stands for one file. A user's file has a listener of its own. */
export class Probe {
  readonly #models: readonly ClassModel[];
  readonly #ownListener: Listener | undefined;
  readonly #latest: RunningClass[] = [];

  constructor(models: readonly ClassModel[], ownListener?: Listener) {
    this.#models = models;
    this.#ownListener = ownListener;
  }

  declare(kind: object, classNumber: number): void {
    const model = this.#models[classNumber];
    if (!model) return;
    const known = {
      ...model,
      superclass: classOf(Reflect.getPrototypeOf(kind)),
      isOwn: this.#ownListener !== undefined,
    };
    declared.set(kind, known);
    this.#latest[classNumber] = known;
  }

  enter(classNumber: number, memberNumber: number, self: unknown, args: ArrayLike<unknown>): Call {
    const latest = this.#latest[classNumber];
    const member = latest?.members[memberNumber];
    if (!latest || !member) throw new Error('A body ran before its class was declared.');
    // A function that makes classes makes several from one text.
    const owner =
      chainOf(classOf(self)).find(({ members }) => members === latest.members) ?? latest;
    const call = new Call(owner, member, self, args, this.#ownListener);
    lastFailure = undefined;
    listener.enter?.(call);
    return (running = call);
  }

  /** Called between the arguments of a call through `super` and the call itself. */
  throughSuper<T>(self: unknown, name: string, args: T): T {
    superCalls.push({ self, name, caller: running });
    return args;
  }

  loop(place: LoopPlace): LoopGuard {
    return new LoopGuard(place);
  }
}
