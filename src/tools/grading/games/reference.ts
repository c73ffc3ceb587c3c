import type { Card } from '../../../solution/board/card';
import type { Result } from '../../../solution/board/result';
import type { GameController } from '../../../solution/game-controller';
import { ScriptedGame } from '../../replay/scripted-game';
import { type Script, textOf } from '../../replay/script';
import type { Question } from '../run/verdict';
import { scriptedPlayer } from '../../replay/plain';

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

function silentReplay(deck: readonly Card[]): ScriptedGame {
  return new ScriptedGame(deck, scriptedPlayer, () => undefined);
}
