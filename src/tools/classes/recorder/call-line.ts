import type { Member } from '../compiler/class-model';
import type { Call } from './probe';
import { chainOf, classOf, type RunningClass } from './running-class';
import { shortFormOf } from './short-form';

const MAX_ARGUMENTS = 8;

/** What is said of one call, in a terminal or on the page. */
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
  /** Whether `this` is no object of the owner's, as when a method is handed on as a function. */
  readonly isBorrowed: boolean;
  /** What it gave back, if anything. */
  result?: string;
  /** What kind of thing it threw, if it did. */
  thrown?: string;
}

/** Says which calls are worth a line. */
export interface Lens {
  isShown(call: Call): boolean;
  whoIs?(call: Call): string;
}

export function lineFor(call: Call, depth: number, lens: Lens): CallLine {
  const { owner, member, self, superFrom, args } = call;
  const length = Math.min(args?.length ?? 0, MAX_ARGUMENTS);
  return {
    depth,
    objectClass: classOf(self) ?? owner,
    owner,
    member,
    superFrom,
    who: lens.whoIs?.(call) ?? call.label,
    args: args ? Array.from({ length }, (_, at) => shortFormOf(args[at])) : ['…'],
    isBorrowed: !chainOf(classOf(self)).includes(owner),
  };
}

export function resultOf({ thrown, member, value }: Call): string | undefined {
  return thrown || member.answersLater || value === undefined ? undefined : shortFormOf(value);
}
