import { Pictures } from '../classes/recorder/pictures';
import { type CallLine, CallTree } from '../classes/recorder/call-tree';
import { describeCall } from '../classes/recorder/describe-call';
import { listen } from '../classes/recorder/probe';
import type { RunningClass } from '../classes/recorder/running-class';
import type { Story } from './browser/story';
import { ClassList } from './class-list';
import { isInsideHelper } from './lens';
import { Transcript } from './transcript';

const MAX_OUTPUT = 200_000;
const MAX_CLASSES = 100;

/** The calls of any program, with its output among them. */
export class RecordedProgram {
  readonly #tree: CallTree;
  readonly #pictures = new Pictures();
  readonly #declared: RunningClass[] = [];
  /** Each line of the tree, with how much had been printed when its call began. */
  readonly #lines = new Map<CallLine, number>();
  /** How much had been printed when a call ended, if more was printed before the next. */
  readonly #ends = new Map<CallLine, number>();
  readonly #transcript = new Transcript();
  #written = 0;
  #cutTold: string | undefined;

  constructor({ takesPictures = false } = {}) {
    this.#tree = new CallTree(
      { isShown: (call) => !isInsideHelper(call) },
      takesPictures ? this.#pictures : undefined,
    );
    if (takesPictures) listen(this.#pictures);
    listen(this.#tree);
    listen({
      declare: (kind) =>
        kind.isOwn && this.#declared.length < MAX_CLASSES && this.#declared.push(kind),
    });
  }

  /** Why the tree is empty, if that is because the program has no class. */
  get remark(): string | undefined {
    const isEmpty = this.#declared.length === 0 && this.#tree.lines.length === 0;
    return isEmpty
      ? 'This program has no `class`. Only classes are shown, not prototypes or plain functions.'
      : undefined;
  }

  /** The lines of the tree that are new, and then this output of the program in its place. */
  advance(output = ''): string {
    const lines = this.#tree.settle();
    for (const line of lines)
      if (!line.isLateEnding) this.#lines.set(line, this.#transcript.text.length);
    const isTurn = ({ depth, isLateEnding }: CallLine): boolean => depth === 0 && !isLateEnding;
    const last = this.#tree.depth === 0 && this.#tree.lines.findLast(isTurn);
    if (last && !this.#ends.has(last)) this.#ends.set(last, this.#transcript.text.length);
    this.#transcript.write(output.slice(0, Math.max(MAX_OUTPUT - this.#written, 0)));
    this.#written += output.length;

    const { cut, depth, isFull } = this.#tree;
    const news = cut === this.#cutTold ? [] : [`(${cut})`];
    this.#cutTold = cut;
    const printed = output === '' ? [] : output.replace(/\r?\n$/, '').split('\n');
    const indent = '  '.repeat(isFull ? 1 : depth + 1);
    return [...lines.map(describeCall), ...news, ...printed.map((line) => `${indent}| ${line}`)]
      .map((line) => `${line}\n`)
      .join('');
  }

  /** Each call that no other has made is one turn of the story. */
  story(title: string, ending: string): Story {
    this.advance();
    const classes = new ClassList();
    for (const kind of this.#declared) classes.indexOf(kind);
    const calls = [...this.#lines].map(([line, printed]) => classes.callOf(line, printed));
    const ends = [...this.#lines.keys()].map((line) => this.#ends.get(line));
    const firsts = calls.flatMap((call, index) => (call.depth === 0 ? index : []));
    const turns = firsts.map((first, turn) => ({
      command: calls[first]?.label ?? '',
      calls: calls.slice(first, firsts[turn + 1]),
      outcome: calls[first]?.thrown
        ? `The call throws ${calls[first].thrown}.`
        : calls[first]?.result
          ? `The call returns ${calls[first].result}.`
          : 'The call is over.',
      printed: Math.min(
        calls[firsts[turn + 1] ?? Infinity]?.printed ?? Infinity,
        turn + 1 < firsts.length ? (ends[first] ?? Infinity) : this.#transcript.text.length,
      ),
    }));
    const remarks = [
      turns.length === 0 && (this.remark ?? 'No method or constructor of a class was called.'),
      this.#tree.cut,
      this.#written > MAX_OUTPUT && 'Only the start of its output is shown.',
    ];
    return {
      title,
      classes: classes.nodes,
      turns,
      last: this.#pictures.around([]),
      states: this.#pictures.states,
      output: this.#transcript.text,
      ending: [ending, ...remarks].filter(Boolean).join(' '),
    };
  }
}
