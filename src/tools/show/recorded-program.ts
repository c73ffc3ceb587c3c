import { CallTree } from '../classes/recorder/call-tree';
import { describeCall } from '../classes/recorder/describe-call';
import { listen } from '../classes/recorder/probe';
import type { PageCall, Story } from './browser/story';
import { ClassList } from './class-list';
import { isInsideHelper } from './lens';

const MAX_OUTPUT = 200_000;

/** The calls of any program, with its output among them. */
export class RecordedProgram {
  readonly #tree = new CallTree({ isShown: (call) => !isInsideHelper(call), whoIs: () => '' });
  readonly #classes = new ClassList();
  readonly #calls: PageCall[] = [];
  #output = '';
  #cutTold: string | undefined;

  constructor() {
    listen(this.#tree);
  }

  /** The lines of the tree that are new, and then this output of the program in its place. */
  advance(output = ''): string {
    const lines = this.#tree.settle();
    this.#calls.push(...lines.map((line) => this.#classes.callOf(line, this.#output.length)));
    if (this.#output.length < MAX_OUTPUT) this.#output += output;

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
    const firsts = this.#calls.flatMap((call, index) => (call.depth === 0 ? index : []));
    const turns = firsts.map((first, turn) => ({
      command: this.#calls[first]?.label ?? '',
      calls: this.#calls.slice(first, firsts[turn + 1]),
      outcome: 'The call is over.',
      printed: this.#calls[firsts[turn + 1] ?? Infinity]?.printed ?? this.#output.length,
    }));
    const remarks = [
      turns.length === 0 && 'No method or constructor of a class was called.',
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
