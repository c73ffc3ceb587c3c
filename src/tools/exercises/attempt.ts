import type ts from 'typescript';
import { OwnCode } from '../own-code/own-code';
import type { Compiled } from './compiler';

/** Why an attempt is not a solution yet. */
export class Mistake extends Error {
  constructor(
    readonly hint: string,
    readonly line?: number,
    readonly symptom?: string,
  ) {
    super(hint);
  }
}

/** A student's file as an exercise's spec sees it: its syntax tree, its types and its exports. */
export class Attempt {
  readonly tree: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  /** What a spec wants to show whether it passes or not. */
  readonly notes: string[] = [];
  readonly #code = new OwnCode();

  constructor({ tree, checker }: Compiled) {
    this.tree = tree;
    this.checker = checker;
  }

  get exports(): unknown {
    return this.#code.load(this.tree.fileName, this.tree.text);
  }

  /** Fails with a hint about a node of the tree. */
  fail(node: ts.Node | undefined, hint: string): never {
    throw new Mistake(hint, node && lineOf(node));
  }

  /** Fails with a hint about the student's line that is running now. */
  failHere(hint: string): never {
    this.failAt(new Error(), hint);
  }

  /** Fails with a hint about the student's line that threw an error. */
  failAt(error: unknown, hint: string): never {
    throw new Mistake(hint, this.lineIn(error));
  }

  lineIn(error: unknown): number | undefined {
    const place = this.#code.placeOf(error);
    return place?.path === this.tree.fileName ? place.line : undefined;
  }
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
