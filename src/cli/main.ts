#!/usr/bin/env node
import { complain, exitWhenOutputFails } from './output';
import { runReplay } from './replay';

exitWhenOutputFails();
runReplay(process.argv.slice(2)).catch(complain);
