// The last step of `npm run build`. It prepares what would be too slow to make at each use.
import { buildKitTools } from '../tools/grading/kit/build';
import { buildPage, buildRecorded } from '../tools/show/build';

void Promise.all([
  buildPage(),
  buildRecorded('src/cli/recorded.ts', 'dist/recorded.js'),
  buildKitTools(),
]);
