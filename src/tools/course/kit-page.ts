import { html } from '../support/html';
import { Book, bookPage, linksTo } from './book';

const TEXTS = [
  'README.md',
  'assignment.md',
  'assignment.ru.md',
  'lessons/0-typescript.md',
  'workshop.md',
  'plan.md',
];

/** The kit's own texts as one page for reading. It has no script. */
export function kitPage(files: ReadonlyMap<string, string>): string {
  const chapters = new Book(new Map(TEXTS.map((path) => [path, files.get(path) ?? '']))).chapters();
  const body = html`<nav>${linksTo(chapters)}</nav><main>${chapters.map(({ markup }) => markup)}</main>`;
  return bookPage('Hanabi: the assignment', ['book.css'], '', body);
}
