import { isFile, save } from '../support/files';
import { GENERATOR } from '../support/html';
import { readPackaged } from '../support/package';
import type { Story } from './browser/story';
import { withStory } from './browser/with-story';

export const BLANK_PAGE = 'dist/page.html';

/** Writes one HTML file that needs nothing else, and returns what to tell the user. */
export function savePage(file: string, story: Story): string {
  const verb = isFile(file) ? 'Replaced' : 'Wrote';
  save(
    file,
    withStory(readPackaged(BLANK_PAGE).replace('</head>', `${GENERATOR}\n</head>`), story),
  );
  return `${verb} ${file}. It shows ${story.title}. Open it in a browser.`;
}
