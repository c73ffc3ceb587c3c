// Turns pages of Markdown into the chapters of one HTML page.
import { posix } from 'node:path';
import hljs from 'highlight.js';
import { Marked, type Tokens } from 'marked';
import { GENERATOR, html, Html } from '../support/html';
import { readPackaged } from '../support/package';
import { idOfChapter } from './messages';

// A worker must turn a student's text into code. Nothing may be fetched.
const SCRIPTS = "script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** A fenced block, with the file that was linked last before it. */
export interface Block {
  readonly language: string;
  readonly text: string;
  readonly lastLink: string;
  readonly chapter: string;
}

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly markup: Html;
}

/** The chapters of a page, and the links between them. A subclass may give a block more life. */
export abstract class Book {
  /** `pages` are texts by their paths. */
  constructor(protected readonly pages: ReadonlyMap<string, string>) {}

  /** Each chapter in `order` ends with a link to the next. */
  chapters(order: readonly string[]): Chapter[] {
    return [...this.pages].map(([path, text]) =>
      this.#chapterOf(
        path,
        text,
        order.includes(path) ? order[order.indexOf(path) + 1] : undefined,
      ),
    );
  }

  /** Where a link to a file that is no chapter leads, if anywhere. */
  protected abstract addressOf(path: string): string | undefined;

  protected draw({ language, text }: Block): Html {
    const known = hljs.getLanguage(language) && language !== 'console' ? language : 'text';
    return html`<pre class="${language}" translate="no"><code>${new Html(hljs.highlight(text, { language: known }).value)}</code></pre>`;
  }

  #chapterOf(chapter: string, text: string, next: string | undefined): Chapter {
    const id = idOfChapter(chapter);
    let lastLink = '';
    const linkTo = (href: string, label: Html): Html => {
      if (href.startsWith('https:')) return html`<a href="${href}" rel="noreferrer">${label}</a>`;
      const [file, anchor] = href.split('#');
      lastLink = file ? posix.join(chapter, '..', file) : chapter;
      const address = this.pages.has(lastLink)
        ? `#${idOfChapter(lastLink)}${anchor ? `/${anchor}` : ''}`
        : this.addressOf(lastLink);
      return address
        ? html`<a href="${address}">${label}</a>`
        : html`<span title="In the project: ${lastLink}">${label}</span>`;
    };
    const marked = new Marked({
      renderer: {
        heading({ tokens, depth, text: title }: Tokens.Heading): string {
          const anchor = `${id}/${title
            .toLowerCase()
            .replace(/[^\p{L}\p{N}_ -]/gu, '')
            .replaceAll(' ', '-')}`;
          return html`<h${depth} id="${anchor}"><a href="#${anchor}">${new Html(this.parser.parseInline(tokens))}</a></h${depth}>\n`
            .text;
        },
        link({ href, tokens }: Tokens.Link): string {
          return linkTo(href, new Html(this.parser.parseInline(tokens))).text;
        },
        codespan: ({ text: code }: Tokens.Codespan) =>
          html`<code translate="no">${code}</code>`.text,
        // The page fetches nothing.
        image: () => '',
        code: ({ text: code, lang = '' }: Tokens.Code) =>
          this.draw({ language: lang.replace(/ .*/, ''), text: code, lastLink, chapter }).text,
      },
    });
    const markup = new Html(marked.parse(text, { async: false }));
    const language = chapter.endsWith('.ru.md') ? 'ru' : 'en';
    const onward = next
      ? html`<p class="onward">Next: <a href="#${idOfChapter(next)}">${this.#titleOf(next)}</a></p>`
      : '';
    return {
      id,
      title: this.#titleOf(chapter),
      markup: html`<article id="${id}" lang="${language}">${markup}${onward}</article>\n`,
    };
  }

  #titleOf(chapter: string): string {
    return /^# (.*)/m.exec(this.pages.get(chapter) ?? '')?.[1] ?? chapter;
  }
}

export function linksTo(chapters: readonly Chapter[]): Html {
  return html`<ul>${chapters.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}</ul>`;
}

export function bookPage(title: string, body: Html): string {
  const style = ['book.css', 'course.css']
    .map((name) => readPackaged(`src/tools/course/${name}`))
    .join('');
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8" />${new Html(GENERATOR)}<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; ${SCRIPTS}" />
<link rel="icon" href="data:," /><title>${title}</title><style>${new Html(style)}</style></head>
<body>${body}</body></html>\n`.text;
}
