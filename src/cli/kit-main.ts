// The commands of the kit. All that this imports goes to students, so none of it may know the rules.
import { run } from './commands/kit-check';
import { runAsProcess } from './process';

void runAsProcess(([, ...args], io) => run(args, io));
