// What an instrumented body talks to while it runs.
import { types } from 'node:util';
import type { Member } from '../compiler/class-model';
import type { Place } from '../compiler/syntax';
import { noteThrown } from './error-places';
import { Frame, type Variable, watching } from './frame';
import { labelOf, newLabel } from './labels';
import { LoopGuard, type LoopPlace } from './loop-guard';
import { chainOf, classOf, declareClass, isObject, type RunningClass } from './running-class';

export interface Listener {
  declare?(kind: RunningClass, itself: object): void;
  made?(object: object): void;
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

export function runningCall(): Call | undefined {
  return running;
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
export class Call extends Frame {
  readonly caller = running;
  /** For a call through `super`, the class in which that is written. */
  readonly superFrom: RunningClass | undefined;
  readonly #getThis: () => unknown;
  readonly #reserved: string | undefined;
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
    super(`${owner.name}.${member.name}`, { file: owner.file, line: member.line });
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

  /** Whether it was left at an `await` or a `yield`, so that its end is not known yet. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  protected override get parameters(): Variable[] {
    return this.member.parameters.flatMap(([name, type], at): Variable[] =>
      name && at < (this.args?.length ?? 0) ? [[name, type, () => this.args?.[at]]] : [],
    );
  }

  override pauses<T>(value: T): T {
    this.#isWaiting = true;
    this.#leave();
    return value;
  }

  override fails(error: unknown): unknown {
    super.fails(error);
    if (!lastFailure || lastFailure.error !== error) lastFailure = { error, call: this };
    for (const listener of listeners) listener.fail?.(this);
    return error;
  }

  override end(lastLine?: number): void {
    super.end(lastLine);
    this.#leave();
  }

  #leave(): void {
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
    for (const listener of listeners) listener.declare?.(known, kind);
  },

  /** The topmost class is about to set the fields of a new object. */
  made(object: object): void {
    const maker = running?.isBuilding && classOf(running.self) === classOf(object) && running;
    labelOf(object, maker && (maker.object ?? object) === object ? maker.label : undefined);
    for (const listener of listeners) listener.made?.(object);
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
    running = call;
    watching.watcher?.begin(call);
    return call;
  },

  enterFunction(name: string, place: Place, parameters: readonly Variable[]): Frame {
    const frame = new Frame(name, place, parameters);
    watching.watcher?.begin(frame);
    return frame;
  },

  top(file: string, source: string): Frame {
    const frame = new Frame(file.replace(/.*[\\/]/, ''), { file, line: 1 });
    watching.watcher?.read(frame, source);
    return frame;
  },

  /** Once nobody watches, a line does not even list its variables. */
  get isWatched(): boolean {
    return watching.watcher !== undefined;
  },

  field: (object: object, name: string, place: Place): void =>
    watching.watcher?.field(object, name, place),

  throws: noteThrown,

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
