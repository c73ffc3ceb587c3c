import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setExam } from '../../tools/marking/mark/exam';
import { INDEX, MarksFolder } from '../../tools/marking/mark/marks-folder';
import { scoreSubmission } from '../../tools/marking/mark/score-submission';
import { DESIGN_SHEET, DesignSheet } from '../../tools/marking/return/design-sheet';
import type { Student } from '../../tools/marking/submissions/student';
import { findSubmissions } from '../../tools/marking/submissions/submissions';
import { causeOf } from '../../tools/support/cause';
import { freeName } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand, timeoutOption, wholeNumberOption } from '../options';

const OPTIONS = {
  out: { type: 'string' },
  update: { type: 'boolean', default: false },
  build: { type: 'string' },
  run: { type: 'string' },
  seed: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '5' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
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
    const changes: string[] = [];
    async function work(): Promise<void> {
      for (const submission of waiting) {
        const card = await scoreSubmission(submission, settings);
        const before = folder.standingOf(submission);
        const note = folder.record(submission, card);
        if (card.status === 'marked') marked++;
        const verdict = `${card.status === 'marked' ? card.score : card.status}${note && ` - ${note}`}`;
        io.print(`[${++done}/${submissions.length}] ${visible(submission.name)}: ${verdict}`);
        const [who, now] = [
          visible(`${submission.name} ${submission.id}`.trim()),
          folder.standingOf(submission),
        ];
        changes.push(
          before === undefined
            ? `Added a row for ${who}: ${now}.`
            : `Replaced the row of ${who}: it was ${before}, and is ${now}.`,
        );
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: availableParallelism() }, work));

    if (values.update) changes.forEach((line) => io.print(line));
    for (const file of folder.kept) io.print(`Earlier feedback is kept in ${visible(file)}`);
    saveTable(folder);
    for (const problem of [folder.writeIndex(), addToSheet(values.out, folder.students)]) {
      if (problem) io.warn(`hanabi: ${visible(problem)}`);
    }
    io.print(`For the design, open ${join(values.out, INDEX)} and fill in design.csv beside it.`);
    io.print(
      `${marked} marked, ${submissions.length - marked} not marked. The marks are in ${folder.table}`,
    );
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    return marked < submissions.length ? EXIT.faultFound : EXIT.ok;
  },
);

/** Gives each student a row to fill in, and returns the problem if it cannot. */
function addToSheet(folder: string, students: readonly Student[]): string | undefined {
  try {
    new DesignSheet(folder).addRowsFor(students);
    return undefined;
  } catch (error) {
    return `no row was added to ${DESIGN_SHEET}: ${causeOf(error)}`;
  }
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
