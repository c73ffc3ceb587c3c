#!/usr/bin/env node
import { hanabi } from './hanabi';
import { runAsProcess } from './process';

void runAsProcess(hanabi);
