import { Catalog } from '../../tools/show/catalog';
import { describeTurn } from '../../tools/show/describe';
import { RecordedGame } from '../../tools/show/recorded-game';
import type { Script } from '../../tools/replay/script';
import { keepingScripts } from '../../tools/replay/scripts';
import type { GameFile } from '../game-file';
import type { Io } from '../io';
import { wholeNumberOption } from '../options';
import { playerOption } from '../players';

/** For --calls: prints the tree of calls of each move in a file, or of one turn in each game. */
export function callsPrinter(
  options: { player?: string; turn?: string },
  io: Io,
): (file: GameFile) => Promise<void> {
  const onlyTurn =
    options.turn === undefined ? undefined : wholeNumberOption('--turn', options.turn, 1);
  const { seating, files, blame } = playerOption(options.player);
  const catalog = new Catalog(files);

  /** Returns the number of the last turn that it reached. */
  async function printGame(script: Script): Promise<number> {
    const game = new RecordedGame(script, seating, catalog);
    for await (const recorded of game.turns()) {
      if (!onlyTurn) io.print(`${describeTurn(recorded)}\n`);
      if (recorded.turn === onlyTurn) io.print(describeTurn(recorded));
      await io.drained();
      if (recorded.turn === onlyTurn || io.outputFailure) break;
    }
    if (!onlyTurn && game.result.ending) io.print(String(game.result));
    return game.result.turn;
  }

  return async (file) => {
    let [games, longest] = [0, 0];
    for await (const script of file.collect(keepingScripts)) {
      if (++games > 1) io.print(`\n=== Game ${games} ===\n`);
      const turns = await printGame(script).catch((error: unknown) => {
        throw blame(error);
      });
      longest = Math.max(longest, turns);
    }
    if (onlyTurn && longest < onlyTurn && !io.outputFailure) {
      throw new Error(`${file.name} has no turn ${onlyTurn}; its longest game has ${longest}`);
    }
  };
}
