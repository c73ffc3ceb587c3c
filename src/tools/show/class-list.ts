import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import type { CallLine } from '../classes/recorder/call-tree';
import { argumentsOf, nameOf, relationOf, trapOf } from '../classes/recorder/describe-call';
import type { RunningClass } from '../classes/recorder/running-class';
import type { ClassNode, PageCall } from './browser/story';

/** Numbers the classes of a story as they appear, each after its superclass. */
export class ClassList {
  readonly nodes: ClassNode[] = [];
  readonly #indexes = new Map<RunningClass, number>();

  constructor() {
    hljs.registerLanguage('typescript', typescript);
  }

  indexOf(kind: RunningClass): number {
    const known = this.#indexes.get(kind);
    if (known !== undefined) return known;
    const superclass = kind.superclass ? this.indexOf(kind.superclass) : null;
    this.#indexes.set(kind, this.nodes.length);
    const { name, file, line, isAbstract, members } = kind;
    const markup = members.map(
      ({ source }) => hljs.highlight(source, { language: 'typescript' }).value,
    );
    return this.nodes.push({ name, file, line, isAbstract, members, markup, superclass }) - 1;
  }

  callOf(line: CallLine, printed = 0): PageCall {
    return {
      ...line,
      objectClass: this.indexOf(line.objectClass),
      owner: this.indexOf(line.owner),
      member: line.owner.members.indexOf(line.member),
      superFrom: line.superFrom ? this.indexOf(line.superFrom) : null,
      label: nameOf(line),
      given: argumentsOf(line.member, line.args),
      relation: relationOf(line),
      isTrap: line.isBorrowed || trapOf(line) !== undefined,
      printed,
    };
  }
}
