import { isFile, readBytes } from './files';

export const GENERATOR = '<meta name="generator" content="hanabi show" />';

const STYLE = `body { max-width: 70rem; margin: 1.5rem auto; padding: 0 1rem; color: #1b2333; font: 1rem/1.45 'Segoe UI', Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
h2 { margin-top: 2rem; color: #2349b8; } h3, article p { margin: 0.3rem 0; } small { color: #5d6779; font-weight: normal; }
.lines { white-space: pre-line; } article { margin: 1rem 0; } pre { margin: 0.3rem 0; padding: 0.5rem; overflow: auto; background: #f1f3f7; } mark { background: #ffe38a; }
table { border-collapse: collapse; } td, th { padding: 0.2rem 0.8rem; border-bottom: 1px solid #c9cfdb; text-align: left; }
.on-paper { display: none; } @media print { pre { white-space: pre-wrap; } .on-paper { display: block; } .on-screen { display: none; } }`;

/** Markup that is known to be safe. */
export class Html {
  constructor(readonly text: string) {}
}

type Insertion = string | number | Html | readonly Html[];

/** Every value that is put into this template stays text, unless it is Html already. */
export function html(markup: TemplateStringsArray, ...parts: Insertion[]): Html {
  return new Html(String.raw({ raw: markup }, ...parts.map(markupOf)));
}

/** A page with no script, which needs no other file. */
export function documentOf(title: string, body: Html): string {
  const policy = "default-src 'none'; style-src 'unsafe-inline'";
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8" />${new Html(GENERATOR)}
<meta http-equiv="Content-Security-Policy" content="${policy}" /><meta name="viewport" content="width=device-width" />
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body><h1>${title}</h1>${body}</body></html>\n`.text;
}

/** A page may replace another page, or an HTML file that the user has named. */
export function checkPageFile(file: string, isNamed: boolean): void {
  if (!isFile(file) || isOurPage(readBytes(file)) || (isNamed && /\.html?$/i.test(file))) return;
  throw new Error(
    `${file} exists, and hanabi did not write it; name another file, such as page.html`,
  );
}

export function isOurPage(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(GENERATOR);
}

function markupOf(part: Insertion): string {
  if (part instanceof Html) return part.text;
  if (typeof part === 'object') return part.map(markupOf).join('');
  return String(part).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
