import { MAIN, node, startNode } from './processes';

export const hanabi = (args: string[], input?: string | Buffer) => node([MAIN, ...args], input);

export const startHanabi = (...args) => startNode(MAIN, ...args);
