import { dirname } from 'node:path/posix';
import { readCourse } from '../exercises/course';
import type { Story } from '../show/browser/story';
import { BLANK_PAGE } from '../show/story-page';
import { html, Html } from '../support/html';
import { packagedFilesIn, readPackaged } from '../support/package';
import { bookPage, type Chapter, linksTo } from './book';
import { CourseBook, padFor, playersIn } from './course-book';
import type { PageData } from './messages';
import { buildScripts } from './build-scripts';
import { fileTextsWith } from './file-texts';

const ANSWERS = ['src/solution', 'src/heap-game', 'docs/examples/submissions/by-the-plan/src'];
// A worker must turn a student's text into code.
const POLICY = "script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The whole course as one page. `storyOf` records the example game with a player. */
export async function coursePage(storyOf: (player: string) => Promise<Story>): Promise<string> {
  const building = buildScripts();
  const exercises = readCourse();
  const parts = {
    '': ['docs/course.md'],
    Lessons: filesIn('docs/lessons', '.md'),
    Exercises: ['docs/exercises/README.md', ...exercises.map(({ task }) => task)],
    'To look up': ['glossary', 'assignment', 'assignment.ru', 'reading-guide'].map(
      (name) => `docs/${name}.md`,
    ),
  };
  const pages = new Map(
    Object.values(parts)
      .flat()
      .map((path) => [path, readPackaged(path).replaceAll('\r\n', '\n')]),
  );
  const stories = new Map<string, Story>();
  for (const player of playersIn(pages.values())) stories.set(player, await storyOf(player));
  const book = new CourseBook(pages, exercises, stories);
  const chapters = book.chapters();

  const rooted = (paths: readonly string[]): string[] => paths.map((path) => `/${path}`);
  const sources = [
    ...new Set([...rooted(ANSWERS.flatMap((folder) => filesIn(folder, '.ts'))), ...book.sources]),
  ];
  const drafts = [
    ...filesIn('docs/lessons/examples', '.ts'),
    ...exercises.flatMap(({ original, answer }) => [original, answer]),
  ];
  const { page, ...scripts } = await building;
  const fileTexts = fileTextsWith([...sources, ...rooted(drafts)]);
  const data: PageData = {
    fileTexts,
    sources,
    exercises,
    stories: Object.fromEntries(stories),
    blankPage: readPackaged(BLANK_PAGE),
    scripts,
  };

  const ours = [codeChapter(sources), sheetChapter()];
  const rest = [...chapters];
  const contents = Object.entries(parts).map(
    ([title, paths]) =>
      html`${title ? html`<h2>${title}</h2>` : ''}${linksTo(rest.splice(0, paths.length))}`,
  );
  // So no text can end the script element, or begin another one or a comment.
  const json = JSON.stringify(data).replace(/<(?=[/!]|script)/gi, '\\u003c');
  const body = html`<nav><button id="menu">Contents</button><div id="contents"><p><button id="save">Save my work</button> <button id="load">Load it</button><input id="chooser" type="file" hidden /></p>
${contents}<h2>Code</h2>${linksTo(ours)}</div></nav>
<main><p id="notice" role="status"></p>${[...chapters, ...ours].map(({ markup }) => markup)}</main>
<script id="data" type="application/json">${new Html(json)}</script><script type="module">${new Html(page)}</script>`;
  return bookPage('Hanabi: the course', ['book.css', 'course.css'], POLICY, body);
}

function filesIn(folder: string, ending: string): string[] {
  return packagedFilesIn(folder)
    .filter((path) => path.endsWith(ending))
    .sort()
    .map((path) => `${folder}/${path}`);
}

function codeChapter(sources: readonly string[]): Chapter {
  const title = 'The solution';
  const folders = [...new Set(sources.map((path) => dirname(path)))].map((folder) => {
    const links = sources
      .filter((path) => dirname(path) === folder)
      .map((path) => html`<a href="#code${path}">${path.slice(folder.length + 1)}</a>`);
    return html`<b>${folder.replace(/^\/(docs\/examples\/submissions\/)?/, '')}</b>${links}`;
  });
  const markup = html`<article id="code"><h1>${title}</h1>
<p>Click a name, or press Enter on it, to go to its definition. Your browser's Back returns. <button data-story="">Step through the example game</button></p>
<div class="viewer"><div id="files">${folders}</div><div><p id="file"></p><div id="source"></div><div id="bodies" role="status"></div><pre id="type" class="status"></pre></div></div></article>`;
  return { id: 'code', title, markup };
}

function sheetChapter(): Chapter {
  const title = 'An empty sheet';
  const markup = html`<article id="sheet"><h1>${title}</h1><p>Try an idea here. You can import from <code>'hanabi-oop'</code>, as the lessons do.</p>${padFor('sheet.ts', html``)}</article>`;
  return { id: 'sheet', title, markup };
}
