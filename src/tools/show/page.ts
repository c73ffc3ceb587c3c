import { posix } from 'node:path';
import { modulesFrom } from '../text/modules';
import { readPackaged } from '../text/package';
import type { Story } from './browser/story';

const GENERATOR = '<meta name="generator" content="hanabi show" />';

/** One HTML file that needs nothing else. */
export function pageFor(story: Story): string {
  // With no < in it, no text of a user's can end the script element or begin a comment.
  const json = JSON.stringify(story).replaceAll('<', '\\u003c');
  const parts = [
    GENERATOR,
    `<style>\n${readPackaged('src/tools/show/page.css')}</style>`,
    `<script id="story" type="application/json">${json}</script>`,
    `<script type="module">\n${script()}</script>`,
  ];
  return readPackaged('src/tools/show/page.html').replace(
    '</head>',
    () => `${parts.join('\n')}\n</head>`,
  );
}

export function isPage(text: string): boolean {
  return text.includes(GENERATOR);
}

/** The compiled modules of browser/, with the little of CommonJS that they need. */
function script(): string {
  const modules = [...modulesFrom('tools/show/browser/main')].map(
    ([path, code]) => `'./${posix.basename(path)}': (exports) => {\n${code}},`,
  );
  return `const modules = {\n${modules.join('\n')}\n};
const loaded = {};
function require(name) {
  if (!loaded[name]) modules[name]((loaded[name] = {}));
  return loaded[name];
}
require('./main');\n`;
}
