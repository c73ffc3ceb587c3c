import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { argumentsOf, nameOf, relationOf, trapOf } from '../classes/recorder/describe-call';
import type { TimedCall } from '../classes/recorder/moments';
import type { RunningClass } from '../classes/recorder/running-class';
import type { ClassNode, PageCall } from './browser/story';

/** The markup of some code. A very long line is built code, and can take minutes to color. */
export function colored(source: string): string {
  if (!hljs.getLanguage('typescript')) hljs.registerLanguage('typescript', typescript);
  const text = source.replace(/\r\n?/g, '\n').replace(/^(.{2000}).+/gm, '$1…');
  return hljs.highlight(text.trimEnd(), { language: 'typescript' }).value;
}

/** Numbers the classes of a story as they appear, each after its superclass. */
export class ClassList {
  readonly nodes: ClassNode[] = [];
  readonly #indexes = new Map<RunningClass, number>();

  indexOf(kind: RunningClass): number {
    const known = this.#indexes.get(kind);
    if (known !== undefined) return known;
    const superclass = kind.superclass ? this.indexOf(kind.superclass) : null;
    this.#indexes.set(kind, this.nodes.length);
    const { name, file, line, isAbstract, members } = kind;
    const shown = members.map(({ name, form, isAbstract, isStatic, line, source }) => {
      return { name, form, isAbstract, isStatic, line, markup: colored(source) };
    });
    return this.nodes.push({ name, file, line, isAbstract, members: shown, superclass }) - 1;
  }

  callOf(line: TimedCall): PageCall {
    const { depth, who, result, thrown, isBorrowed, begins, ends } = line;
    return {
      ...{ depth, who, result, thrown, isBorrowed, begins, ends },
      objectClass: this.indexOf(line.objectClass),
      owner: this.indexOf(line.owner),
      member: line.owner.members.indexOf(line.member),
      superFrom: line.superFrom ? this.indexOf(line.superFrom) : null,
      label: nameOf(line),
      given: argumentsOf(line.member, line.args),
      relation: relationOf(line),
      isTrap: line.isBorrowed || trapOf(line) !== undefined,
    };
  }
}
