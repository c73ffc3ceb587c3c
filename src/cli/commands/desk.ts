import { once } from 'node:events';
import { answerAt, type Share, studentsIn } from '../../tools/marking/desk/desk';
import { DeskServer } from '../../tools/marking/desk/server';
import { MarksFolder } from '../../tools/marking/records/marks-folder';
import { causeOf } from '../../tools/support/cause';
import { digestOf } from '../../tools/support/digest';
import { realPathOf } from '../../tools/support/files';
import { quote } from '../../tools/support/quote';
import { EXIT } from '../io';
import { subcommand, wholeNumberOption } from '../options';

const OPTIONS = {
  port: { type: 'string' },
  part: { type: 'string', default: '1/1' },
  marker: { type: 'string' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const [folder, another] = positionals;
    if (!folder || another)
      throw new Error('desk needs the folder of the marks, as in: hanabi desk marks');
    const port =
      values.port === undefined ? undefined : wholeNumberOption('--port', values.port, 0, 65535);
    const marker = values.marker?.trim() || undefined;
    // The first line of the output is the address.
    const marks = new MarksFolder(folder, (line) => io.warn(line), marker);
    const share = shareIn(values.part);
    const students = marks.open((roster) => studentsIn(roster, share));
    const stopped = once(io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP'), 'abort');

    const server = new DeskServer(answerAt(marks, share));
    const address = await server.listen(port ?? usualPortOf(folder)).catch((error: unknown) => {
      if (port === undefined) return server.listen(0);
      throw new Error(`cannot use port ${port}: ${causeOf(error)}`);
    });
    io.print(
      `${address}\nOpen that address in a browser, to mark ${students.length} students. Ctrl-C stops the desk.`,
    );
    await stopped;
    server.close();
    return EXIT.ok;
  },
);

function shareIn(text: string): Share {
  const [number = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number < 1 || number > of)
    throw new Error(`--part must be like 2/3, for the second of three markers, not ${quote(text)}`);
  return { number, of };
}

/** A browser keeps unsaved changes by the port, so one folder should always get the same one. */
function usualPortOf(folder: string): number {
  return 20_000 + (parseInt(digestOf(realPathOf(folder)).slice(-4), 16) % 10_000);
}
