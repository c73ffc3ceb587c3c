import { type CallLine, type Lens, lineFor, resultOf } from './call-line';
import type { Call, Listener } from './probe';

export const MAX_LINES = 2000;
const MAX_DEPTH = 20;
const LONGEST_REPEAT = 4;

/** A call, with the equal calls that follow it folded into it. */
export interface TreeLine extends CallLine {
  readonly call: Call;
  times: number;
  /** It is one of several calls that are repeated together. */
  group?: { readonly first: TreeLine; readonly size: number; times: number };
  /** Whether it is no new call, but says that one whose line was already settled has ended. */
  readonly isLateEnding?: boolean;
}

/** The calls of a real run as a terminal shows them, in the order in which they began. */
export class CallTree implements Listener {
  readonly lines: TreeLine[] = [];
  readonly #lens: Lens;
  /** The calls that are running, each with the indexes of the lines directly below it. */
  readonly #open: { call: Call | undefined; children: number[] }[] = [
    { call: undefined, children: [] },
  ];
  readonly #lineOf = new WeakMap<Call, TreeLine>();
  #settled = 0;
  #isTooDeep = false;

  constructor(lens: Lens) {
    this.#lens = lens;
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
    this.#open.at(-1)?.children.push(this.lines.length);
    const line = { ...lineFor(call, this.depth, this.#lens), call, times: 1 };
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
    if (line) line.result = resultOf(call);
    if (line?.result) this.#addLateEnding(line, at);
    if (!this.isFull && !call.isWaiting) this.#foldLastRepeat();
  }

  /** The lines since this was last asked. They will not change, so something may be printed now. */
  settle(): TreeLine[] {
    const fresh = this.lines.slice(this.#settled);
    this.#settled = this.lines.length;
    return fresh;
  }

  /** A line that has been printed cannot be changed. */
  #addLateEnding(line: TreeLine, depth: number): void {
    const isTold = !this.lines.includes(line, this.#settled);
    if (isTold && !this.isFull) this.lines.push({ ...line, depth, times: 1, isLateEnding: true });
  }

  /** If the last few calls did just what the few before them did, they only add to their counts. */
  #foldLastRepeat(): void {
    const children = this.#open.at(-1)?.children ?? [];
    for (let size = 1; size <= LONGEST_REPEAT; size++) {
      const [first, second] = [children.at(-2 * size), children.at(-size)];
      if (first === undefined || second === undefined || first < this.#settled) return;
      const [before, after] = [this.lines.slice(first, second), this.lines.slice(second)];
      const [head, outer] = [before[0], before.filter(({ depth }) => depth === this.depth)];
      // A call that belongs to a group can be repeated only with that whole group.
      const isWhole = outer.every(
        ({ group }) => group === head?.group && (group?.size ?? size) === size,
      );
      const isEqual = (line: TreeLine, at: number): boolean => {
        const other = after[at];
        if (!other || !isSameCall(line, other)) return false;
        if (!outer.includes(line)) return repeatsOf(line) === repeatsOf(other);
        return !other.group && (size === 1 || line.times === other.times);
      };
      if (!head || !isWhole || before.length !== after.length || !before.every(isEqual)) continue;
      const group = head.group ?? { first: head, size, times: 1 };
      if (size === 1) head.times++;
      else for (const line of outer) line.group = group;
      group.times++;
      this.lines.length = second;
      children.length -= size;
      return;
    }
  }
}

/** Two long values may look the same once they are cut short, so the values themselves are compared too. */
function isSameCall(one: TreeLine, other: TreeLine): boolean {
  const fields = ['depth', 'owner', 'member', 'superFrom', 'who', 'thrown', 'result'] as const;
  if (!fields.every((field) => one[field] === other[field])) return false;
  const [values, others] = [one, other].map(
    ({ call: { self, value, args } }) => args && [self, value, ...Array.from(args)],
  );
  return (
    one.args.join() === other.args.join() &&
    values?.length === others?.length &&
    !!values?.every((value, at) => Object.is(value, others?.[at]))
  );
}

function repeatsOf({ times, group }: TreeLine): string {
  return [times, group?.size, group?.times].join();
}
