import { isFile, save } from '../support/files';
import { GENERATOR } from '../support/html';
import { readPackaged } from '../support/package';
import type { Story } from './browser/story';

export const BLANK_PAGE = 'dist/page.html';

/** Writes one HTML file that needs nothing else, and returns what to tell the user. */
export function savePage(file: string, story: Story): string {
  const verb = isFile(file) ? 'Replaced' : 'Wrote';
  // With no < in it, no text of a user's can end the script element or begin a comment.
  const json = JSON.stringify(story).replaceAll('<', '\\u003c');
  const head = `${GENERATOR}\n<script id="story" type="application/json">${json}</script>\n</head>`;
  save(
    file,
    readPackaged(BLANK_PAGE).replace('</head>', () => head),
  );
  return `${verb} ${file}. It shows ${story.title}. Open it in a browser.`;
}
