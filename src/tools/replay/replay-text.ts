import type { Result } from '../../solution/outcome';
import { PLAIN_RULES } from './ruleset';
import { type Problem, readGamesIn } from './script-reader';
import { ScriptedGame } from './scripted-game';

/** Replays all the games in a text. Bad input is returned as problems, never thrown. */
export function replay(text: string): { results: Result[]; problems: Problem[] } {
  if (typeof text !== 'string') {
    throw new TypeError("replay() expects a string, as from readFileSync(file, 'utf8').");
  }
  const results: Result[] = [];
  const problems = readGamesIn(text, (deck) => {
    const game = PLAIN_RULES.deal(deck);
    return new ScriptedGame(game, () => results.push(game.result));
  });
  return { results, problems };
}
