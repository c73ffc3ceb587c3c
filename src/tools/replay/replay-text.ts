import type { Result } from '../../solution/board/result';
import { newGame } from '../../solution/replay';
import { type Problem, readGamesIn } from './script-reader';
import { ScriptedGame, scriptedPlayer } from './scripted-game';

/** Replays all the games in a text. Bad input is returned as problems, never thrown. */
export function replay(text: string): { results: Result[]; problems: Problem[] } {
  if (typeof text !== 'string') {
    throw new TypeError("replay() expects a string, as from readFileSync(file, 'utf8').");
  }
  const results: Result[] = [];
  const problems = readGamesIn(text, (deck) => {
    const game = newGame(deck, scriptedPlayer);
    return new ScriptedGame(game, () => results.push(game.result));
  });
  return { results, problems };
}
