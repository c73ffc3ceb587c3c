import type { Story } from './story';

/** Fills the blank page. `address` is the step at which it opens, if it has no address of its own. */
export function withStory(blankPage: string, story: Story, address = ''): string {
  // With no < in it, no text of a user's can end the script element or begin a comment.
  const json = JSON.stringify(story).replaceAll('<', '\\u003c');
  const head = `<script id="story" data-address="${address}" type="application/json">${json}</script>\n</head>`;
  return blankPage.replace('</head>', () => head);
}
