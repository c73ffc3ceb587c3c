import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { setExam } from '../../tools/grading/mark/exam';
import { feedbackFilesFor, feedbackOf } from '../../tools/grading/mark/feedback';
import type { Mark } from '../../tools/grading/mark/mark';
import { markSubmission } from '../../tools/grading/mark/marker';
import { noteOf, type Row, sheetOf } from '../../tools/grading/mark/sheet';
import { findSubmissions } from '../../tools/grading/mark/submissions';
import { save } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { printHelp } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions, timeoutOption, wholeNumberOption } from '../options';

const NOT_REACHED: Mark = {
  status: 'not marked',
  reason: 'the marking was stopped before it was done',
};

const OPTIONS = {
  out: { type: 'string' },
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
  const out = values.out ?? '';
  if (!path || another || !out)
    throw new Error(
      'mark needs a class and a folder for the marks, as in: hanabi mark class --out marks',
    );
  if (resolve(out) === resolve(path)) throw new Error('--out must not be the folder of the class');
  if (values.build && !values.run) throw new Error('--build needs --run too');
  const seconds = timeoutOption(values.timeout);
  const seed = wholeNumberOption('--seed', values.seed, 0);
  const { submissions, skipped } = findSubmissions(path, out);
  if (submissions.length === 0) throw new Error(`${path} holds no submission`);

  const sheet = join(out, 'marks.csv');
  const rows: Row[] = submissions.map((submission) => ({
    submission,
    mark: NOT_REACHED,
    feedbackFile: '',
  }));
  save(sheet, sheetOf(rows));
  io.print(`Marking ${rows.length} submissions. They run with your rights: this is no sandbox.`);
  if (skipped.length > 0) io.print(`Not students, so skipped: ${visible(skipped.join(', '))}`);

  const signal = io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
  const settings = { build: values.build, run: values.run, exam: setExam(seed), seconds, signal };
  const feedbackFiles = feedbackFilesFor(submissions);
  // All the workers take from this one iterator.
  const waiting = submissions.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, submission] of waiting) {
      const mark = await markSubmission(submission, settings);
      const feedbackFile = feedbackFiles[index] ?? '';
      save(join(out, feedbackFile), feedbackOf(submission, mark));
      rows[index] = { submission, mark, feedbackFile };
      saveIfFree(sheet, rows);
      io.print(`[${++done}/${rows.length}] ${visible(describeRow(submission.name, mark))}`);
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: availableParallelism() }, work));

  save(sheet, sheetOf(rows));
  const unmarked = rows.filter(({ mark }) => mark.status === 'not marked').length;
  io.print(`${rows.length - unmarked} marked, ${unmarked} not marked. The marks are in ${sheet}`);
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return unmarked > 0 ? EXIT.faultFound : EXIT.ok;
}

/** Excel locks a file that it has open. That must not stop the marking. */
function saveIfFree(sheet: string, rows: readonly Row[]): void {
  try {
    save(sheet, sheetOf(rows));
  } catch {
    // It is saved again at the end, and a failure then is reported.
  }
}

function describeRow(name: string, mark: Mark): string {
  const note = noteOf(mark);
  return `${name}: ${mark.status === 'marked' ? mark.score : mark.status}${note && ` - ${note}`}`;
}
