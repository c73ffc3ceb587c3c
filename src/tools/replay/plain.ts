import type { Print } from '../../solution/players/narration';
import { ScriptedPlayer } from '../../solution/players/scripted-player';
import type { CreatePlayer } from '../../solution/replay';
import { ScriptedGame } from './scripted-game';
import type { StartGame } from './script-reader';

export const scriptedPlayer: CreatePlayer = (name, board, seat) =>
  new ScriptedPlayer(name, board, seat);

/** Seats scripted players, and prints only the results. */
export function plainGames(print: Print): StartGame {
  return (deck) => new ScriptedGame(deck, scriptedPlayer, (result) => print(String(result)));
}
