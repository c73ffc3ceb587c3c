// What all the pages of the desk share.
import { digestOf } from '../../support/digest';
import { realPathOf } from '../../support/files';
import { html, type Html } from '../../support/html';
import type { MarksFolder } from '../records/marks-folder';
import type { StudentRecord } from '../records/student-record';

/** With a `group`, N goes through only its students. */
export function addressOf(page: string, { data }: StudentRecord, group = ''): string {
  return `${page}?student=${encodeURIComponent(data.key)}${group && `&group=${encodeURIComponent(group)}`}`;
}

export function addressOfList(group: string): string {
  return group ? `./?group=${encodeURIComponent(group)}` : './';
}

/** `keys` are pairs of a key and what it does. An element with `data-key` is what that key presses. */
export function framed(
  folder: MarksFolder,
  title: string,
  links: Html,
  main: Html,
  keys: Readonly<Record<string, string>>,
): string {
  const legend = Object.entries(keys).map(
    ([key, effect]) => html`<span><kbd>${key}</kbd> ${effect}</span> `,
  );
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8" /><meta name="viewport" content="width=device-width" />
<title>${title}</title><link rel="stylesheet" href="desk.css" /><script type="module" src="desk.js"></script></head>
<body data-folder="${digestOf(realPathOf(folder.path))}">
<header><h1>${title}</h1><p id="saved" role="status"></p><nav>${links}</nav></header>
${main}<footer>${legend}</footer></body></html>\n`.text;
}

/** The browser lays out only the blocks that are in view. */
export function inBlocks(
  lines: readonly Html[],
  size: number,
  wrap = (block: Html[]): Html => html`${block}`,
): Html[] {
  return Array.from({ length: Math.ceil(lines.length / size) }, (_, at) => {
    const block = lines.slice(at * size, (at + 1) * size);
    return html`<div class="block" style="--lines: ${block.length}">${wrap(block)}</div>`;
  });
}
