// The last step of `npm run build`.
import { writeClassIndex } from '../tools/calls/class-index';

writeClassIndex();
