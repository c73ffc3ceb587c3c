import type { Result } from '../../solution/board/result';
import { ScriptedGame } from './scripted-game';
import { type Problem, readText } from './script-reader';
import { scriptedPlayer } from './plain';

/** Replays all the games in a text. Bad input is returned as problems, never thrown. */
export function replay(text: string): { results: Result[]; problems: Problem[] } {
  if (typeof text !== 'string') {
    throw new TypeError("replay() expects a string, as from readFileSync(file, 'utf8').");
  }
  const results: Result[] = [];
  const keep = (result: Result): number => results.push(result);
  const problems = readText(text, (deck) => new ScriptedGame(deck, scriptedPlayer, keep));
  return { results, problems };
}
