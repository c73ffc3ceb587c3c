import type { Place } from '../compiler/syntax';
import { classNameOf, isObject } from './running-class';

/** `type` is empty if none is declared. `read` throws if the variable has no value yet. */
export type Variable = readonly [name: string, type: string, read: () => unknown];

/** Follows a program from moment to moment. */
export interface Watcher {
  read(frame: Frame, source: string): void;
  begin(frame: Frame): void;
  line(frame: Frame): void;
  field(object: object, name: string, place: Place): void;
  end(frame: Frame): void;
}

export const watching: { watcher?: Watcher } = {};

/** One run of a function, or of the statements at the top level of a file. */
export class Frame implements Place {
  readonly file: string;
  #line: number;
  #variables: readonly Variable[] | undefined;
  #result: { readonly value: unknown; readonly line: number } | undefined;
  #thrown: string | undefined;

  constructor(
    readonly name: string,
    { file, line }: Place,
    variables?: readonly Variable[],
  ) {
    [this.file, this.#line, this.#variables] = [file, line, variables];
  }

  /** The last line that it is known to have reached. */
  get line(): number {
    return this.#line;
  }

  get variables(): readonly Variable[] {
    return this.#variables ?? this.parameters;
  }

  get hasReturned(): boolean {
    return this.#result !== undefined;
  }

  get value(): unknown {
    return this.#result?.value;
  }

  /** What kind of thing it threw, if it did. */
  get thrown(): string | undefined {
    return this.#thrown;
  }

  protected get parameters(): readonly Variable[] {
    return [];
  }

  at(line: number, variables: readonly Variable[]): void {
    [this.#line, this.#variables] = [line, variables];
    watching.watcher?.line(this);
  }

  has(variables: readonly Variable[]): void {
    this.#variables = variables;
  }

  returns<T>(value: T, line: number): T {
    [this.#line, this.#result] = [line, { value, line }];
    return value;
  }

  pauses<T>(value: T): T {
    return value;
  }

  fails(error: unknown): unknown {
    this.#thrown = isObject(error) ? classNameOf(error) : `a ${typeof error}`;
    return error;
  }

  end(lastLine = this.#line): void {
    if (!this.#thrown) this.#line = this.#result?.line ?? lastLine;
    watching.watcher?.end(this);
  }
}
