import type { Member } from '../compiler/class-model';
import type { Pictures, Picture } from './pictures';
import type { Call, Listener } from './probe';
import { chainOf, classOf, type RunningClass } from './running-class';
import { shortFormOf } from './short-form';

export const MAX_LINES = 2000;
const MAX_DEPTH = 20;
const MAX_ARGUMENTS = 8;
const LONGEST_REPEAT = 4;

/** One line of a tree: a call, with its repeats folded into it. */
export interface CallLine {
  readonly depth: number;
  readonly objectClass: RunningClass;
  /** The class whose body ran. */
  readonly owner: RunningClass;
  readonly member: Member;
  /** For a call through `super`, the class in which that is written. */
  readonly superFrom: RunningClass | undefined;
  /** Which object it is. */
  readonly who: string;
  readonly args: readonly string[];
  /** What it gave back, if anything. */
  result?: string;
  /** The objects when it began and, if nothing called it, when it ended. */
  readonly before?: Picture;
  after?: Picture;
  times: number;
  /** Whether `this` is no object of the owner's, as when a method is handed on as a function. */
  readonly isBorrowed: boolean;
  /** What kind of thing it threw, if it did. */
  thrown?: string;
  /** Whether it is no new call, but says that one whose line was already settled has ended. */
  readonly isLateEnding?: boolean;
}

/** Says which calls are worth a line. */
export interface Lens {
  isShown(call: Call): boolean;
  whoIs?(call: Call): string;
}

/** The calls of a real run, in the order in which they began. */
export class CallTree implements Listener {
  readonly lines: CallLine[] = [];
  readonly #lens: Lens;
  readonly #pictures: Pictures | undefined;
  /** The calls that are running, each with the indexes of the lines directly below it. */
  readonly #open: { call: Call | undefined; children: number[] }[] = [
    { call: undefined, children: [] },
  ];
  readonly #lineOf = new WeakMap<Call, CallLine>();
  /** The latest call to end that no other had made. */
  #ended: { call: Call; line: CallLine } | undefined;
  #settled = 0;
  #isTooDeep = false;

  /** With `pictures`, each call gets a picture of the objects. */
  constructor(lens: Lens, pictures?: Pictures) {
    this.#lens = lens;
    this.#pictures = pictures;
  }

  get depth(): number {
    return this.#open.length - 1;
  }

  get isFull(): boolean {
    return this.lines.length === MAX_LINES;
  }

  /** Why some calls are missing, if they are. */
  get cut(): string | undefined {
    if (this.isFull) return `The recording stopped after ${MAX_LINES} lines of calls.`;
    return this.#isTooDeep ? `Calls more than ${MAX_DEPTH} deep are left out.` : undefined;
  }

  enter(call: Call): void {
    if (this.isFull || !this.#lens.isShown(call)) return;
    if (this.depth === MAX_DEPTH) {
      this.#isTooDeep = true;
      return;
    }
    const { owner, member, self, superFrom, args } = call;
    this.#open.at(-1)?.children.push(this.lines.length);
    const line = {
      depth: this.depth,
      objectClass: classOf(self) ?? owner,
      owner,
      member,
      superFrom,
      who: this.#lens.whoIs?.(call) ?? call.label,
      args: args
        ? Array.from({ length: Math.min(args.length, MAX_ARGUMENTS) }, (_, at) =>
            shortFormOf(args[at]),
          )
        : ['…'],
      before: this.#pictures?.take(call),
      times: 1,
      isBorrowed: !chainOf(classOf(self)).includes(owner),
    };
    this.lines.push(line);
    this.#lineOf.set(call, line);
    this.#open.push({ call, children: [] });
  }

  fail(call: Call): void {
    const line = this.#lineOf.get(call);
    if (!line) return;
    line.thrown = call.thrown;
    this.#addLateEnding(line, this.depth);
  }

  leave(call: Call): void {
    const at = this.#open.findLastIndex((open) => open.call === call);
    if (at < 0) return;
    this.#open.length = at;
    const line = this.#lineOf.get(call);
    if (line && at === 1) {
      this.#ended = { call, line };
      line.after = this.#pictures?.take(call, { isOver: true });
    }
    if (line && !call.thrown && !call.member.answersLater && call.value !== undefined) {
      line.result = shortFormOf(call.value);
      this.#addLateEnding(line, at);
    }
    if (!this.isFull && !call.isWaiting) this.#foldLastRepeat();
  }

  built(object: object): void {
    if (this.#ended?.call.object !== object) return;
    this.#ended.line.after = this.#pictures?.take(this.#ended.call, { isOver: true });
  }

  /** The lines since this was last asked. They will not change, so something may be printed now. */
  settle(): CallLine[] {
    const fresh = this.lines.slice(this.#settled);
    this.#settled = this.lines.length;
    return fresh;
  }

  /** A line that has been printed cannot be changed. */
  #addLateEnding(line: CallLine, depth: number): void {
    const isTold = !this.lines.includes(line, this.#settled);
    if (isTold && !this.isFull) this.lines.push({ ...line, depth, times: 1, isLateEnding: true });
  }

  /** If the last few calls did just what the few before them did, they only add to their counts. */
  #foldLastRepeat(): void {
    const children = this.#open.at(-1)?.children ?? [];
    for (let size = 1; size <= LONGEST_REPEAT; size++) {
      const [first, second] = [children.at(-2 * size), children.at(-size)];
      if (first === undefined || second === undefined || first < this.#settled) return;
      if (second - first !== this.lines.length - second) continue;
      const before = this.lines.slice(first, second);
      if (!before.every((line, index) => this.#isRepeatOf(line, this.lines[second + index])))
        continue;
      for (const [index, repeat] of this.lines.splice(second).entries()) {
        const line = before[index];
        this.#pictures?.noteRepeatOf(repeat.member);
        if (line?.depth === this.depth)
          Object.assign(line, { times: line.times + repeat.times, after: repeat.after });
      }
      children.length -= size;
      return;
    }
  }

  #isRepeatOf(line: CallLine, other: CallLine | undefined): boolean {
    const fields = [
      'depth',
      'objectClass',
      'owner',
      'member',
      'superFrom',
      'who',
      'isBorrowed',
      'thrown',
      'result',
    ] as const;
    return (
      fields.every((field) => line[field] === other?.[field]) &&
      line.args.join() === other?.args.join() &&
      (line.depth === this.depth || line.times === other.times)
    );
  }
}
