import type { Print } from '../../solution/players/narration';
import { ScriptedPlayer } from '../../solution/players/scripted-player';
import { type CreatePlayer, Replay } from '../../solution/replay';
import type { StartGame } from '../input/script-reader';

export const scriptedPlayer: CreatePlayer = (name, board, seat) =>
  new ScriptedPlayer(name, board, seat);

/** Seats scripted players, and prints only the results. */
export function plainGames(print: Print): StartGame {
  return (deck) => new Replay(deck, scriptedPlayer, (result) => print(String(result)));
}
