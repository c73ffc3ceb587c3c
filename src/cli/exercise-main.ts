import { run } from './exercise';
import { runAsProcess } from './process';

void runAsProcess(run);
