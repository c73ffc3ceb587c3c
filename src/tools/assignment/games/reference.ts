import type { Card } from '../../../solution/board/card';
import type { Result } from '../../../solution/board/result';
import type { GameController } from '../../../solution/game-controller';
import { newGame } from '../../../solution/replay';
import { type Script, textOf } from '../../replay/script';
import { scriptedPlayer } from '../../replay/scripted-game';
import type { Example } from '../check/verdict';

export function deal(deck: readonly Card[]): GameController {
  return newGame(deck, scriptedPlayer);
}

/** How a game stands after its last move. It has no ending if it is cut short. */
export function resultOf({ deck, moves }: Script): Result {
  const game = deal(deck);
  for (const cmd of moves) if (!game.isOver) game.takeTurn(cmd);
  return game.result;
}

/** Some games as one input, with the output that the reference gives for it. */
export function exampleOf(scripts: readonly Script[]): Example {
  const results = scripts.map(resultOf).filter(({ ending }) => ending);
  return {
    input: scripts.map((script) => `${textOf(script)}\n`).join(''),
    output: results.map((result) => `${result}\n`).join(''),
  };
}
