import { CallTree } from '../classes/recorder/call-tree';
import { describeCall } from '../classes/recorder/describe-call';
import { listen } from '../classes/recorder/probe';
import { PROGRAM_LENS } from './lens';

/** The calls of any program as a terminal shows them, with its output among them. */
export class PrintedCalls {
  readonly #tree = new CallTree(PROGRAM_LENS);
  #hasClass = false;
  #cutTold: string | undefined;

  constructor() {
    listen(this.#tree);
    listen({ declare: ({ isOwn }) => (this.#hasClass ||= isOwn) });
  }

  /** Why the tree is empty, if that is because the program has no class. */
  get remark(): string | undefined {
    return this.#hasClass || this.#tree.lines.length > 0
      ? undefined
      : 'This program has no `class`. Only classes are shown, not prototypes or plain functions.';
  }

  /** The lines of the tree that are new, and then this output of the program in its place. */
  advance(output = ''): string {
    const lines = this.#tree.settle().map(describeCall);
    const { cut, depth, isFull } = this.#tree;
    const news = cut === this.#cutTold ? [] : [`(${cut})`];
    this.#cutTold = cut;
    const printed = output === '' ? [] : output.replace(/\r?\n$/, '').split('\n');
    const indent = '  '.repeat(isFull ? 1 : depth + 1);
    return [...lines, ...news, ...printed.map((line) => `${indent}| ${line}`)]
      .map((line) => `${line}\n`)
      .join('');
  }
}
