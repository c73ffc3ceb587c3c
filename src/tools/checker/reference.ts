import type { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';
import { GameController, type PlayerFactory } from '../../solution/game-controller';
import { ScriptedPlayer } from '../../solution/players/scripted-player';
import { Replay } from '../../solution/replay';
import { type Script, textOf } from '../input/script';
import type { Question } from '../judge/verdict';
import { scriptedPlayer } from '../replay/plain';

const scripted: PlayerFactory<ScriptedPlayer> = (board, seat) =>
  new ScriptedPlayer('reference', board, seat);

export function deal(deck: readonly Card[]): GameController {
  return new GameController(deck, scripted, scripted);
}

/** How a game stands after its last move. It has no ending if it is cut short. */
export function resultOf({ deck, moves }: Script): Result {
  const replay = new Replay(deck, scriptedPlayer, () => undefined);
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
