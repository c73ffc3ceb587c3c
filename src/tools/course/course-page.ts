import { dirname } from 'node:path/posix';
import type { Scheme } from '../assignment/scheme/scheme';
import type { Story } from '../show/browser/story';
import { BLANK_PAGE } from '../show/story-page';
import { html, Html } from '../support/html';
import { packagedFilesIn, readPackaged } from '../support/package';
import { bookPage, type Chapter, linksTo } from './book';
import { buildScripts } from './build-scripts';
import { Contents } from './contents';
import { CourseBook, padFor, playersIn } from './course-book';
import { fileTextsWith } from './file-texts';
import { DOWNLOAD_IT, type PageData } from './messages';

const HEAP_GAME = 'src/heap-game';
const ANSWERS = ['src/solution', HEAP_GAME, 'docs/examples/submissions/by-the-plan/src'];

/** The course as one page. `storyOf` records the example game with a player. Without it, this is the kit's page. */
export async function coursePage(
  scheme: Scheme,
  storyOf?: (player: string) => Promise<Story>,
): Promise<string> {
  const hasSolution = storyOf !== undefined;
  const building = buildScripts(hasSolution);
  const { exercises, order, pages } = new Contents(scheme, hasSolution);
  const stories = new Map<string, Story>();
  if (storyOf)
    for (const player of playersIn(pages.values())) stories.set(player, await storyOf(player));
  const book = new CourseBook(pages, exercises, stories);
  const chapters = book.chapters(order);

  const rooted = (paths: readonly string[]): string[] => paths.map((path) => `/${path}`);
  const shown = (hasSolution ? ANSWERS : [HEAP_GAME]).flatMap((folder) => filesIn(folder, '.ts'));
  const sources = [...new Set([...rooted(shown), ...book.sources])];
  const unlisted = [
    ...book.examples,
    ...exercises.flatMap(({ original, answer }) => [original, answer]),
    ...(hasSolution ? ['src/index.ts'] : []),
  ];
  const { page, ...scripts } = await building;
  const data: PageData = {
    fileTexts: fileTextsWith([...sources, ...rooted(unlisted)]),
    sources,
    exercises,
    stories: Object.fromEntries(stories),
    blankPage: readPackaged(BLANK_PAGE),
    scripts,
  };

  const all = [...chapters, reviewChapter(), codeChapter(sources, hasSolution), sheetChapter()];
  // So no text can end the script element, or begin another one or a comment.
  const json = JSON.stringify(data).replace(/<(?=[/!]|script)/gi, '\\u003c');
  const body = html`<script>document.body.className = 'scripted';</script>
<nav><button id="menu">Contents</button><div id="contents"><p><button id="save">Save my work</button> <button id="load">Load it</button><input id="chooser" type="file" hidden /></p>
${linksTo(all.slice(0, order.length))}<h2>Also</h2>${linksTo(all.slice(order.length))}</div></nav>
<main><p id="unscripted">${DOWNLOAD_IT}</p>${all.map(({ markup }) => markup)}<p id="notice" role="status"></p></main>
<script id="data" type="application/json">${new Html(json)}</script><script type="module">${new Html(page)}</script>`;
  return bookPage('Hanabi: the course', body);
}

function filesIn(folder: string, ending: string): string[] {
  return packagedFilesIn(folder)
    .filter((path) => path.endsWith(ending))
    .sort()
    .map((path) => `${folder}/${path}`);
}

function codeChapter(sources: readonly string[], hasSolution: boolean): Chapter {
  const title = hasSolution ? 'The solution' : 'The code of the heap game';
  const game = hasSolution
    ? html`<button data-story="">Step through the example game</button>`
    : '';
  const folders = [...new Set(sources.map((path) => dirname(path)))].map((folder) => {
    const links = sources
      .filter((path) => dirname(path) === folder)
      .map((path) => html`<a href="#code${path}">${path.slice(folder.length + 1)}</a>`);
    return html`<b>${folder.replace(/^\/(docs\/examples\/submissions\/)?/, '')}</b>${links}`;
  });
  const markup = html`<article id="code"><h1>${title}</h1>
<p>Click a name, or press Enter on it, to go to its definition. Your browser's Back returns. ${game}</p>
<div class="viewer" translate="no"><div id="files">${folders}</div><div><p id="file"></p><div id="source"></div><div id="bodies" role="status"></div><pre id="type" class="status"></pre></div></div></article>`;
  return { id: 'code', title, markup };
}

function sheetChapter(): Chapter {
  const title = 'An empty sheet';
  const markup = html`<article id="sheet"><h1>${title}</h1><p>Try an idea here.</p>${padFor('sheet.ts', html``)}<div id="other-work"></div></article>`;
  return { id: 'sheet', title, markup };
}

function reviewChapter(): Chapter {
  const title = 'Review';
  const markup = html`<article id="review"><h1>${title}</h1><p>Here are the questions that you have missed, and a few that you had right. Each heading leads to the lesson.</p><div id="to-review"></div></article>`;
  return { id: 'review', title, markup };
}
