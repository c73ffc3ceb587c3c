import { dirname, join } from 'node:path';
import { filesIn, read } from '../support/files';

const FENCE = /^```([\w ]*)\n(.*?)^```$/gms;
const LINK = /\]\(([^)#]*)(?:#([^)]*))?\)/g;

export const PAGES = ['README.md', ...filesIn('docs', '.md')];

export function linksIn(page, text = read(page)) {
  return [...text.replace(FENCE, '').matchAll(LINK)].map(([, path, anchor]) => ({
    file: path === '' || path.startsWith('https:') ? page : join(dirname(page), path),
    anchor,
  }));
}

export function anchorsIn(page) {
  return [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

export const BLOCKS = PAGES.flatMap((page) =>
  [...read(page).matchAll(FENCE)].map(({ 1: language, 2: body, index }) => {
    const before = read(page).slice(0, index);
    const place = `${page}:${before.split('\n').length}`;
    return { place, language, body, lastLink: linksIn(page, before).at(-1)?.file };
  }),
);

export const blocksIn = (...languages) =>
  BLOCKS.filter(({ language }) => languages.includes(language));

/** Matches a whole text in which each line that is only `gap` stands for any number of lines. */
export function withGaps(text, gap) {
  const literal = (line) => line.replace(/[^\w ]/g, '\\$&');
  const lines = text.trimEnd().split('\n');
  return new RegExp(
    `^${lines.map((line) => (line === gap ? '(?:.*\\n)*?' : `${literal(line)}\\n`)).join('')}$`,
  );
}
