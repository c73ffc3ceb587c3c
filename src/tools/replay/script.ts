import type { Card } from '../../solution/card';
import type { Command } from '../../solution/commands';
import { START_PHRASE } from './parse';

/** One game as it is written in a file. */
export interface Script {
  readonly deck: readonly Card[];
  readonly moves: readonly Command[];
}

export function startLine(deck: readonly Card[]): string {
  return [...START_PHRASE, ...deck].join(' ');
}

export function textOf({ deck, moves }: Script): string {
  return [startLine(deck), ...moves].join('\n');
}
