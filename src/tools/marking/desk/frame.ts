// What all the pages of the desk share.
import { digestOf } from '../../support/digest';
import { realPathOf } from '../../support/files';
import { html, type Html } from '../../support/html';
import type { Register } from '../return/register';
import { keyOf, type Student } from '../submissions/student';

export function addressOf(page: string, student: Student): string {
  return `${page}?student=${encodeURIComponent(keyOf(student))}`;
}

/** `keys` are pairs of a key and what it does. An element with `data-key` is what that key presses. */
export function framed(
  register: Register,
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
<body data-folder="${digestOf(realPathOf(register.folder))}">
<header><h1>${title}</h1><p id="saved" role="status"></p><nav>${links}</nav></header>
${main}<footer>${legend}</footer></body></html>\n`.text;
}
