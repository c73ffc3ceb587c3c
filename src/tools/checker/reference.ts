import type { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';
import type { GameController } from '../../solution/game-controller';
import { Replay } from '../../solution/replay';
import { type Script, textOf } from '../input/script';
import type { Question } from '../judge/verdict';
import { scriptedPlayer } from '../replay/plain';

export function deal(deck: readonly Card[]): GameController {
  return silentReplay(deck).game;
}

/** How a game stands after its last move. It has no ending if it is cut short. */
export function resultOf({ deck, moves }: Script): Result {
  const replay = silentReplay(deck);
  for (const cmd of moves) replay.move(cmd);
  return replay.game.result;
}

/** Some games as one input, with the output that the reference gives for it. */
export function questionOf(scripts: readonly Script[]): Question {
  const results = scripts.map(resultOf).filter(({ ending }) => ending);
  return {
    input: scripts.map((script) => `${textOf(script)}\n`).join(''),
    output: results.map((result) => `${result}\n`).join(''),
  };
}

function silentReplay(deck: readonly Card[]): Replay {
  return new Replay(deck, scriptedPlayer, () => undefined);
}
