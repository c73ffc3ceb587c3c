import { buildSync } from 'esbuild';
import { save } from '../support/files';
import { packaged, readPackaged } from '../support/package';
import { BLANK_PAGE } from './page';

/** Joins the page, its style and its script into one file that lacks only a story. */
export function buildPage(): void {
  const { outputFiles } = buildSync({
    absWorkingDir: packaged('src/tools/show'),
    entryPoints: ['browser/main.ts'],
    bundle: true,
    write: false,
  });
  const parts = `<style>\n${readPackaged('src/tools/show/page.css')}</style>
<script type="module">\n${outputFiles[0]?.text}</script>\n</head>`;
  const page = readPackaged('src/tools/show/page.html').replace('</head>', () => parts);
  save(packaged(BLANK_PAGE), page);
}
