import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setExam } from '../../tools/grading/mark/exam';
import { markSubmission } from '../../tools/grading/mark/marker';
import { INDEX, MarksFolder } from '../../tools/grading/mark/marks-folder';
import { findSubmissions } from '../../tools/grading/mark/submissions';
import { causeOf } from '../../tools/support/cause';
import { freeName } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { printHelp } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions, timeoutOption, wholeNumberOption } from '../options';

const OPTIONS = {
  out: { type: 'string' },
  update: { type: 'boolean', default: false },
  build: { type: 'string' },
  run: { type: 'string' },
  seed: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '5' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return printHelp(io);
  const [path, another] = positionals;
  if (!path || another || !values.out) {
    throw new Error(
      'mark needs a class and a folder for the marks, as in: hanabi mark class --out marks',
    );
  }
  if (values.build && !values.run) throw new Error('--build needs --run too');
  const seconds = timeoutOption(values.timeout);
  const seed = wholeNumberOption('--seed', values.seed, 0);
  const { submissions, skipped } = findSubmissions(path, values.out);
  if (submissions.length === 0) throw new Error(`${path} holds no submission`);

  const signal = io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
  const folder = new MarksFolder(values.out, submissions, values.update);
  io.print(
    `Marking ${submissions.length} submissions. They run with your rights: this is no sandbox.`,
  );
  if (skipped.length > 0) io.print(`Not students, so skipped: ${visible(skipped.join(', '))}`);
  for (const file of folder.kept.splice(0)) io.print(`The table as it was is kept in ${file}`);

  const settings = { build: values.build, run: values.run, exam: setExam(seed), seconds, signal };
  // All the workers take from this one iterator.
  const waiting = submissions.values();
  let [done, marked] = [0, 0];
  async function work(): Promise<void> {
    for (const submission of waiting) {
      const mark = await markSubmission(submission, settings);
      const note = folder.record(submission, mark);
      if (mark.status === 'marked') marked++;
      const verdict = `${mark.status === 'marked' ? mark.score : mark.status}${note && ` - ${note}`}`;
      io.print(`[${++done}/${submissions.length}] ${visible(submission.name)}: ${verdict}`);
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: availableParallelism() }, work));

  for (const file of folder.kept) io.print(`Earlier feedback is kept in ${visible(file)}`);
  saveTable(folder);
  for (const problem of folder.prepareDesignMarks()) io.warn(`hanabi: ${visible(problem)}`);
  io.print(`For the design, open ${join(values.out, INDEX)} and fill in design.csv beside it.`);
  io.print(
    `${marked} marked, ${submissions.length - marked} not marked. The marks are in ${folder.table}`,
  );
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return marked < submissions.length ? EXIT.faultFound : EXIT.ok;
}

/** If Excel still holds the table open, the marks go into another file. */
function saveTable(folder: MarksFolder): void {
  try {
    folder.save();
  } catch (error) {
    const spare = freeName(folder.table, 'new');
    folder.save(spare);
    throw new Error(`${causeOf(error)}; the marks are in ${spare}`, { cause: error });
  }
}
