// Which texts the course's page holds, and in which order.
import { posix } from 'node:path';
import { assignmentBy } from '../assignment/scheme/handout';
import type { Scheme } from '../assignment/scheme/scheme';
import { type Exercise, readCourse } from '../exercises/course';
import { readPackaged } from '../support/package';

const FIRST = 'docs/course.md';
const EXERCISES = 'docs/exercises/README.md';
const OTHERS = ['puzzles', 'typescript', 'glossary', 'kit/README', 'assignment.ru'].map(
  (name) => `docs/${name}.md`,
);

/** The texts of one of the two pages. The kit's page has nothing that shows the solution. */
export class Contents {
  readonly exercises: readonly Exercise[];
  /** The paths of the chapters that are read one after another. */
  readonly order: readonly string[];
  readonly pages: ReadonlyMap<string, string>;

  constructor(
    readonly scheme: Scheme,
    readonly hasSolution: boolean,
  ) {
    this.exercises = readCourse(this.#textOf(EXERCISES));
    const early = readCourse(withoutHanabi(readPackaged(EXERCISES)));
    const tasksAfter = (path: string): string[] =>
      early
        .filter(({ lesson }) => path.startsWith(`docs/lessons/${lesson}-`))
        .map(({ task }) => task);
    const [, list = ''] = /^## The order$(.*?)^## /ms.exec(this.#textOf(FIRST)) ?? [];
    const listed = [...list.matchAll(/\]\(([^)#]+\.md)/g)].map(([, link = '']) =>
      posix.join(FIRST, '..', link),
    );
    const tasks = this.exercises.map(({ task }) => task);
    this.order = [
      ...new Set([FIRST, ...listed.flatMap((path) => [path, ...tasksAfter(path)]), ...tasks]),
    ];
    this.pages = new Map(
      [...this.order, EXERCISES, ...OTHERS].map((path) => [path, this.#textOf(path)]),
    );
  }

  #textOf(path: string): string {
    const text = without('terminal', readPackaged(path).replaceAll('\r\n', '\n'));
    if (path.startsWith('docs/assignment'))
      return assignmentBy(this.scheme, text, path.endsWith('.ru.md') ? 'ru' : 'en');
    return this.hasSolution ? text : withoutHanabi(text);
  }
}

function withoutHanabi(text: string): string {
  return without('hanabi', text).replace(/^## In Hanabi$.*/ms, '');
}

/** Leaves out what stands between `<!-- mark -->` and `<!-- /mark -->`. */
function without(mark: string, text: string): string {
  return text.replace(RegExp(`<!-- ${mark} -->.*?<!-- /${mark} -->`, 'gs'), '');
}
