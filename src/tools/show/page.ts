import { readPackaged } from '../support/package';
import type { Story } from './browser/story';

export const BLANK_PAGE = 'dist/page.html';
const GENERATOR = '<meta name="generator" content="hanabi show" />';

/** One HTML file that needs nothing else. */
export function pageFor(story: Story): string {
  // With no < in it, no text of a user's can end the script element or begin a comment.
  const json = JSON.stringify(story).replaceAll('<', '\\u003c');
  const head = `${GENERATOR}\n<script id="story" type="application/json">${json}</script>\n</head>`;
  return readPackaged(BLANK_PAGE).replace('</head>', () => head);
}

export function isPage(text: string): boolean {
  return text.includes(GENERATOR);
}
