import type { Card } from '../board/card';
import { startLine } from '../commands/parser';

/** One game as it is written in an input. */
export interface Script {
  readonly deck: readonly Card[];
  readonly moves: readonly string[];
}

export function inputOf(scripts: readonly Script[]): string {
  const lines = scripts.flatMap(({ deck, moves }) => [startLine(deck), ...moves]);
  return `${lines.join('\n')}\n`;
}
