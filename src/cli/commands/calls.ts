import { CallTree } from '../../tools/classes/recorder/call-tree';
import { describeCall } from '../../tools/classes/recorder/describe-call';
import { listen } from '../../tools/classes/recorder/probe';
import type { Ruleset } from '../../tools/replay/ruleset';
import type { Script } from '../../tools/replay/script';
import { RecordedGame } from '../../tools/show/recorded-game';
import type { GameFile } from '../game-file';
import type { Io } from '../io';
import { wholeNumberOption } from '../options';
import { playerOption } from '../players';

/** For --calls: prints the tree of calls of each move in a file, or of one turn in each game. */
export async function callsPrinter(
  options: { player?: string; turn?: string; change?: string },
  io: Io,
): Promise<(file: GameFile) => Promise<void>> {
  const onlyTurn =
    options.turn === undefined ? undefined : wholeNumberOption('--turn', options.turn, 1);
  const seating = await playerOption(options.player);
  if (options.change !== undefined && 'strategy' in seating)
    throw new Error('a computer player knows only the plain rules, so it takes no --change');

  /** Returns the number of the last turn that it reached. */
  async function printGame(script: Script, rules: Ruleset): Promise<number> {
    const game = new RecordedGame(script, seating, rules);
    while (true) {
      const calls = new CallTree(game.lens);
      const played = await game.play(listen(calls));
      if (!played) break;
      const [{ turn, command, error }, { lines, cut }] = [played, calls];
      const tree = [
        `Turn ${turn}: ${command}`,
        ...lines.map(describeCall),
        ...(cut ? [`(${cut})`] : []),
      ].join('\n');
      if (!onlyTurn || turn === onlyTurn || error) io.print(onlyTurn ? tree : `${tree}\n`);
      if (error instanceof Error) throw error;
      await io.drained();
      if (turn === onlyTurn || io.outputFailure) break;
    }
    if (!onlyTurn && game.isOver) io.print(String(game.result));
    return game.result.turn;
  }

  return async (file) => {
    let longest = 0;
    for await (const script of file.scripts()) {
      if (script.number > 1) io.print(`\n=== Game ${script.number} ===\n`);
      longest = Math.max(longest, await printGame(script, file.rules));
    }
    if (onlyTurn && longest < onlyTurn && !io.outputFailure) {
      throw new Error(`${file.name} has no turn ${onlyTurn}; its longest game has ${longest}`);
    }
  };
}
