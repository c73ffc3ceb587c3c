// A student's files as the desk draws them. They are only ever read as text.
import { extname } from 'node:path';
import hljs from 'highlight.js';
import { nameOfPlace, type Place } from '../../classes/compiler/syntax';
import { html, Html } from '../../support/html';
import { markedLinesOf } from '../../support/marked-lines';
import { readPackaged } from '../../support/package';
import { isTest, type Source, writtenIn } from '../../support/sources';
import { readsInput } from '../launch/entry-points';
import type { StudentRecord } from '../records/student-record';
import { legible, readCopy } from '../records/work-copy';
import { addressOf, inBlocks } from './frame';

const MAX_PAGE_BYTES = 600_000;
const DATA =
  /\.(in|out|games|trace|json|map|md|txt|csv|xml|html?|ya?ml|toml|lock|log|sln|csproj|user|config|cache)$|(^|\/)(\.|obj\/|bin\/(Debug|Release)\/|AssemblyInfo\.cs$)/i;

/** The program comes first, then the other sources and the specs. The rest is drawn only if it is `wanted`. */
export function sourceView(record: StudentRecord, marks: string, wanted: string | null): Html {
  const { copy, design, program = '' } = record.handIn;
  if (!copy) {
    return html`<p class="notice">This folder of marks holds no copy of the source. To get it, mark the class again:
<code>npx hanabi mark CLASS --out ${marks} --update</code>. Points that you have given stay, and wait for you to confirm them.</p>`;
  }
  const read = copy.paths
    .filter((path) => !DATA.test(path) || path === wanted)
    .map((path) => ({ path, text: readCopy(marks, copy, path) }));
  const sources = read.filter((one): one is Source => typeof one.text === 'string');
  const written = writtenIn(sources).filter(({ path }) => !DATA.test(path));
  const isMain = ({ path, text }: Source): boolean =>
    path === program || (!copy.paths.includes(program) && readsInput(text));
  const given = written.filter(isKitsMain);
  const code = written.filter((one) => !isTest(one) && !given.includes(one));
  const ordered = new Set([
    ...sources.filter(({ path }) => path === wanted || (path === program && code.length === 0)),
    ...code.filter(isMain),
    ...code.filter(({ path }) => design?.classes.some(({ file }) => file === path)),
    ...code,
    ...given,
    ...written,
  ]);

  let size = 0;
  const drawn = [...ordered].filter(({ text }) => (size += text.length) <= MAX_PAGE_BYTES);
  const others = copy.paths
    .filter((path) => !drawn.some((one) => one.path === path))
    .map((path) => {
      const text = read.find((one) => one.path === path)?.text;
      const address = `${addressOf('student', record)}&file=${encodeURIComponent(path)}`;
      return typeof text === 'object'
        ? html`<li>${path}: ${text.message}</li>`
        : html`<li><a href="${address}">${path}</a></li>`;
    });
  const links = (some: readonly Source[]): Html[] =>
    some.map(({ path }) => html`${linkTo({ file: path, line: 1 }, path)} `);
  const specs = drawn.filter(isTest);
  const isOpen = wanted !== null || size > MAX_PAGE_BYTES || drawn.length === 0;
  return html`<p class="files">${links(drawn.filter((one) => !isTest(one)))}${specs.length > 0 ? html`<b>Specs:</b> ${links(specs)}` : ''}</p>
${others.length > 0 ? html`<details${isOpen ? ' open' : ''}><summary>Not drawn: ${others.length} (built, the kit's, data, too large or not text)</summary><ul>${others}</ul></details>` : ''}${drawn.map((source, at) => fileView(source, at === 0))}`;
}

/** The markup of each line of one of a student's files. */
export function coloredLinesOf(
  { handIn: { copy } }: StudentRecord,
  marks: string,
  path: string,
): string[] {
  const text = copy?.paths.includes(path) && readCopy(marks, copy, path);
  return typeof text === 'string'
    ? highlightedLinesOf({ path, text }, true).map((line) => line.text)
    : [];
}

export function anchorOf(place: Place): string {
  return `#${encodeURIComponent(nameOfPlace(place))}`;
}

export function linkTo(place: Place, label = nameOfPlace(place)): Html {
  return html`<a href="${anchorOf(place)}">${label}</a>`;
}

function isKitsMain({ path, text }: Source): boolean {
  const plain = (code: string): string => code.replace(/\s/g, '');
  return path.endsWith('main.ts') && plain(text) === plain(readPackaged('docs/kit/src/main.ts'));
}

/** Coloring is slow, so the page asks for the colors of a later file when it comes into view. */
function fileView(source: Source, isColored: boolean): Html {
  const lines = highlightedLinesOf(source, isColored).map(
    (line, above) =>
      html`<div class="line" id="${source.path}:${above + 1}"><i>${above + 1}</i><code>${line}</code></div>`,
  );
  const warning =
    legible(source.text) === source.text
      ? ''
      : html`<p class="notice">This file is not UTF-8. Dots stand for the letters that cannot be read.</p>`;
  return html`<section data-plain="${isColored ? '' : source.path}"><h2>${source.path}${isTest(source) ? html` <small>spec</small>` : ''}</h2>${warning}${inBlocks(lines, 50)}</section>`;
}

function highlightedLinesOf({ path, text }: Source, isColored: boolean): Html[] {
  const ending = isColored ? extname(path).slice(1) : 'text';
  // A very long line is built code, and can take minutes to color.
  const language = hljs.getLanguage(ending) && !/^.{2000}/m.test(text) ? ending : 'text';
  const { value } = hljs.highlight(legible(text).trimEnd(), { language, ignoreIllegals: true });
  return markedLinesOf(value).map((line) => new Html(line));
}
