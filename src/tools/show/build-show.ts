import { relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import ts from 'typescript';
import { instrument } from '../classes/recorder/instrument';
import { save } from '../support/files';
import { packaged, readPackaged } from '../support/package';
import { BLANK_PAGE } from './story-page';
import { isWorthShowing } from './worth-showing';

export const REPORTING: Plugin = {
  name: 'reporting',
  setup(esbuild) {
    esbuild.onLoad(
      {
        filter:
          /[\\/]src[\\/]solution[\\/]|[\\/](?:announced|computer|cautious|reckless|thorough)-player\.ts$|[\\/]changes[\\/](?:tell-group|try-card|counting-board)\.ts$/,
      },
      ({ path }) => {
        const file = relative(packaged('.'), path).replaceAll('\\', '/');
        const tree = ts.createSourceFile(file, readPackaged(file), ts.ScriptTarget.Latest, true);
        const probe = JSON.stringify(packaged('src/tools/classes/recorder/probe'));
        const text = instrument(tree, { isOwn: false, records: 'calls', reports: isWorthShowing });
        return { contents: `import { probe as __probe } from ${probe};\n${text}`, loader: 'ts' };
      },
    );
  },
};

/** A second copy of some commands, in which this package's classes report their calls. */
export async function buildRecorded(entry: string, outfile: string): Promise<void> {
  await build({
    absWorkingDir: packaged('.'),
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    keepNames: true,
    alias: { 'hanabi-oop': './src/index.ts' },
    external: ['typescript', '@types/node'],
    plugins: [REPORTING],
  });
}

/** Joins the page, its style and its script into one file that lacks only a story. */
export async function buildPage(): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: packaged('src/tools/show'),
    entryPoints: ['browser/main.ts'],
    bundle: true,
    write: false,
  });
  const parts = `<style>\n${readPackaged('src/tools/show/page/page.css')}</style>
<script type="module">\n${outputFiles[0]?.text}</script>\n</head>`;
  save(
    packaged(BLANK_PAGE),
    readPackaged('src/tools/show/page/page.html').replace('</head>', () => parts),
  );
}
