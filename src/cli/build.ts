// The last step of `npm run build`. It prepares what would be too slow to make at each use.
import { buildKitTools } from '../tools/grading/kit/build';
import { buildPage } from '../tools/show/build';
import { writeClassIndex } from '../tools/show/class-index';

writeClassIndex();
buildPage();
buildKitTools();
