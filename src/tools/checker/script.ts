import type { Card } from '../../solution/board/card';
import { startLine } from '../input/script';

/** One game as it is written in an input. */
export interface Script {
  readonly deck: readonly Card[];
  readonly moves: readonly string[];
}

export function inputOf(scripts: readonly Script[]): string {
  const lines = scripts.flatMap(({ deck, moves }) => [startLine(deck), ...moves]);
  return `${lines.join('\n')}\n`;
}
