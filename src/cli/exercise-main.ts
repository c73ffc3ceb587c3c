import { run } from './commands/exercise';
import { runAsProcess } from './process';

void runAsProcess(run);
