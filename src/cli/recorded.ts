// The commands that show calls. The build makes dist/recorded.js of this file and all that it
// imports, with classes that report their calls. So a plain replay pays nothing for that.
import type { Subcommand } from './io';

export const replay: Subcommand = async (args, io) =>
  (await import('./commands/replay')).run(args, io);
export const show: Subcommand = async (args, io) => (await import('./commands/show')).run(args, io);
