import { stripVTControlCharacters } from 'node:util';
import { type CallLine, CallTree } from '../classes/recorder/call-tree';
import { describeCall } from '../classes/recorder/describe-call';
import { listen } from '../classes/recorder/probe';
import type { Story } from './browser/story';
import { ClassList } from './class-list';
import { isInsideHelper } from './lens';

const MAX_OUTPUT = 200_000;
const MAX_CLASSES = 100;

/** The calls of any program, with its output among them. */
export class RecordedProgram {
  readonly #tree = new CallTree({ isShown: (call) => !isInsideHelper(call), whoIs: () => '' });
  readonly #classes = new ClassList();
  /** Each line of the tree, with how much had been printed when its call began. */
  readonly #lines = new Map<CallLine, number>();
  #output = '';
  #cutTold: string | undefined;

  constructor() {
    listen(this.#tree);
    listen({
      declare: (kind) =>
        kind.isOwn && this.#classes.nodes.length < MAX_CLASSES && this.#classes.indexOf(kind),
    });
  }

  /** Why the tree is empty, if that is because the program has no class. */
  get remark(): string | undefined {
    const isEmpty = this.#classes.nodes.length === 0 && this.#tree.lines.length === 0;
    return isEmpty
      ? 'This program has no `class`. Only classes are shown, not prototypes or plain functions.'
      : undefined;
  }

  /** The lines of the tree that are new, and then this output of the program in its place. */
  advance(output = ''): string {
    const lines = this.#tree.settle();
    for (const line of lines) if (!line.isAfterword) this.#lines.set(line, this.#output.length);
    if (this.#output.length < MAX_OUTPUT) this.#output += stripVTControlCharacters(output);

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
    const calls = [...this.#lines].map(([line, printed]) => this.#classes.callOf(line, printed));
    const firsts = calls.flatMap((call, index) => (call.depth === 0 ? index : []));
    const turns = firsts.map((first, turn) => ({
      command: calls[first]?.label ?? '',
      calls: calls.slice(first, firsts[turn + 1]),
      outcome: calls[first]?.thrown
        ? `The call throws ${calls[first].thrown}.`
        : 'The call is over.',
      printed: calls[firsts[turn + 1] ?? Infinity]?.printed ?? this.#output.length,
    }));
    const remarks = [
      turns.length === 0 && (this.remark ?? 'No method or constructor of a class was called.'),
      this.#tree.cut,
      this.#output.length >= MAX_OUTPUT && 'Only the start of its output is shown.',
    ];
    return {
      title,
      classes: this.#classes.nodes,
      turns,
      output: this.#output,
      ending: [ending, ...remarks].filter(Boolean).join(' '),
    };
  }
}
