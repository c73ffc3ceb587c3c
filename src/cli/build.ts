// The last step of `npm run build`. It prepares what would be too slow to make at each use.
import { build } from 'esbuild';
import { buildKitTools } from '../tools/assignment/kit/build-kit';
import { buildPage, buildRecorded } from '../tools/show/build-show';
import { packaged } from '../tools/support/package';

void Promise.all([
  buildPage(),
  buildRecorded('src/cli/recorded.ts', 'dist/recorded.js'),
  buildRecorded('src/cli/preload.ts', 'dist/preload.js'),
  buildKitTools(),
  build({
    entryPoints: [packaged('src/tools/marking/desk/browser/desk-main.ts')],
    outfile: packaged('dist/desk.js'),
    bundle: true,
  }),
]);
