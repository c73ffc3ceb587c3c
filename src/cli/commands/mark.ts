import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { assignmentWith } from '../../tools/assignment/changes/catalogue';
import { fingerprintOf } from '../../tools/marking/mark/dossier';
import { setExam } from '../../tools/marking/mark/exam';
import { MARKS, MarksFolder } from '../../tools/marking/mark/marks-folder';
import { scoreSubmission } from '../../tools/marking/mark/score-submission';
import { DESIGN_SHEET, DesignSheet } from '../../tools/marking/return/design-sheet';
import { NewWork } from '../../tools/marking/return/new-work';
import { Roster } from '../../tools/marking/submissions/student';
import { findSubmissions } from '../../tools/marking/submissions/submissions';
import { problemWith } from '../../tools/support/cause';
import { freeName, isFile, readText, save } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand, timeoutOption, wholeNumberOption } from '../options';

const OPTIONS = {
  out: { type: 'string' },
  update: { type: 'boolean', default: false },
  change: { type: 'string' },
  build: { type: 'string' },
  run: { type: 'string' },
  seed: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '5' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const [path, another] = positionals;
    const { out, update, build, run } = values;
    if (!path || another || !out) {
      throw new Error(
        'mark needs a class and a folder for the marks, as in: hanabi mark class --out marks',
      );
    }
    if (build && !run) throw new Error('--build needs --run too');
    const seconds = timeoutOption(values.timeout);
    const seed = wholeNumberOption('--seed', values.seed, 0);
    const assignment = assignmentWith(values.change);
    const { submissions, skipped } = findSubmissions(path, out);
    if (submissions.length === 0) throw new Error(`${path} holds no submission`);

    claimFor(assignment.name, out);
    const signal = io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
    const folder = new MarksFolder(out, submissions, update);
    io.print(
      `Marking ${submissions.length} submissions. They run with your rights: this is no sandbox.`,
    );
    if (skipped.length > 0) io.print(`Not students, so skipped: ${visible(skipped.join(', '))}`);
    for (const file of folder.kept.splice(0)) io.print(`The table as it was is kept in ${file}`);

    const settings = { build, run, exam: setExam(seed, assignment), seconds, signal };
    const roster = new Roster([...folder.students, ...submissions]);
    const changes: string[] = [];
    // All the workers take from this one iterator.
    const waiting = submissions.values();
    let marked = 0;
    async function work(): Promise<void> {
      for (const submission of waiting) {
        const card = await scoreSubmission(submission, settings);
        const before = folder.standingOf(submission);
        // This comes first, so that no moment joins the new score to the old points.
        new NewWork(folder.path, roster).note(
          submission,
          folder.fingerprintOf(submission),
          fingerprintOf(card.evidence?.files),
        );
        const note = folder.record(submission, card);
        const now = folder.standingOf(submission);
        if (card.status === 'marked') marked++;
        const who = visible(`${submission.name} ${submission.id}`.trim());
        changes.push(
          before === undefined
            ? `Added a row for ${who}: ${now}.`
            : `Replaced the row of ${who}: it was ${before}, and is ${now}.`,
        );
        io.print(
          `[${changes.length}/${submissions.length}] ${visible(submission.name)}: ${now}${note && ` - ${note}`}`,
        );
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: availableParallelism() }, work));

    if (update) changes.forEach((line) => io.print(line));
    for (const file of folder.kept) io.print(`Earlier feedback is kept in ${visible(file)}`);
    saveTable(folder);
    const sheetProblem = problemWith(() =>
      new DesignSheet(out, roster).addRowsFor(folder.students),
    );
    for (const problem of [
      folder.writeIndex(),
      sheetProblem && `no row was added to ${DESIGN_SHEET}: ${sheetProblem}`,
    ]) {
      if (problem) io.warn(`hanabi: ${visible(problem)}`);
    }
    io.print(`To mark the design, type: npx hanabi desk ${/\s/.test(out) ? `"${out}"` : out}`);
    io.print(
      `${marked} marked, ${submissions.length - marked} not marked. The marks are in ${folder.table}`,
    );
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    return marked < submissions.length ? EXIT.faultFound : EXIT.ok;
  },
);

/** A folder holds the marks of one assignment. For a change, change.txt says which. */
function claimFor(name: string, out: string): void {
  const record = join(out, 'change.txt');
  const held = isFile(record) ? readText(record).trim() : isFile(join(out, MARKS)) ? '' : name;
  const describe = (change: string): string =>
    change ? `--change ${change}` : 'the plain assignment';
  if (held !== name)
    throw new Error(
      `${out} holds the marks for ${describe(held)}, so those for ${describe(name)} need another --out`,
    );
  if (name) save(record, `${name}\n`);
}

/** If Excel still holds the table open, the marks go into another file. */
function saveTable(folder: MarksFolder): void {
  const problem = problemWith(() => folder.save());
  if (problem === undefined) return;
  const spare = freeName(folder.table, 'new');
  folder.save(spare);
  throw new Error(`${problem}; the marks are in ${spare}`);
}
