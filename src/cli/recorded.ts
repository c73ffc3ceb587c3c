// The commands that show calls. The build makes dist/recorded.js of this file and all that it
// imports, with classes that report their calls. So a plain replay pays nothing for that.
import { scriptsIn } from '../tools/replay/scripts';
import { PLAIN_RULES } from '../tools/replay/ruleset';
import type { Story } from '../tools/show/browser/story';
import { readPackaged } from '../tools/support/package';
import type { Subcommand } from './io';

export const replay: Subcommand = async (args, io) =>
  (await import('./commands/replay')).run(args, io);
export const show: Subcommand = async (args, io) => (await import('./commands/show')).run(args, io);

/** The example game, for the course's page. */
export async function exampleStory(player?: string): Promise<Story | undefined> {
  const [{ tellStory }, { playerOption }] = await Promise.all([
    import('../tools/show/tell-story'),
    import('./players'),
  ]);
  const [script] = scriptsIn(readPackaged('docs/examples/first-game.in'), PLAIN_RULES);
  return (
    script &&
    (
      await tellStory(
        'first-game.in',
        { ...script, number: 1, problem: undefined },
        await playerOption(player),
      )
    ).story
  );
}
