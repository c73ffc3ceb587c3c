import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { assignmentWith } from '../../tools/assignment/changes/catalogue';
import { readScheme } from '../../tools/assignment/scheme/read-scheme';
import { bestConfinement } from '../../tools/marking/launch/confinement/best-confinement';
import { setExam } from '../../tools/marking/mark/exam';
import { Filing } from '../../tools/marking/mark/filing';
import { scoreSubmission } from '../../tools/marking/mark/score-submission';
import { type HandIn, statusOf } from '../../tools/marking/records/hand-in';
import { MarksFolder } from '../../tools/marking/records/marks-folder';
import { MARKS } from '../../tools/marking/records/reports';
import { SCORE } from '../../tools/marking/records/student-record';
import { findSubmissions } from '../../tools/marking/submissions/submissions';
import { isFile, readText, save } from '../../tools/support/files';
import { visible } from '../../tools/support/visible';
import { EXIT } from '../io';
import { subcommand, timeoutOption, wholeNumberOption } from '../options';

const CHANGE = 'change.txt';
const OPTIONS = {
  out: { type: 'string' },
  update: { type: 'boolean', default: false },
  replace: { type: 'boolean', default: false },
  change: { type: 'string' },
  scheme: { type: 'string' },
  build: { type: 'string' },
  run: { type: 'string' },
  unconfined: { type: 'boolean', default: false },
  seed: { type: 'string' },
  timeout: { type: 'string', default: '5' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const [path, another] = positionals;
    const { out, update, replace, scheme, build, run } = values;
    if (!path || another || !out) {
      throw new Error(
        'mark needs a class and a folder for the marks, as in: hanabi mark class --out marks',
      );
    }
    if (build && !run) throw new Error('--build needs --run too');
    const seconds = timeoutOption(values.timeout);
    if (update && replace)
      throw new Error(
        '--update keeps the other students, and --replace takes them out; give only one',
      );
    const given =
      values.seed === undefined ? undefined : wholeNumberOption('--seed', values.seed, 0);
    const assignment = assignmentWith(values.change);
    if (scheme !== undefined) readScheme(scheme);
    const { submissions, skipped } = findSubmissions(path, out);
    if (submissions.length === 0) throw new Error(`${path} holds no submission`);
    const confinement = bestConfinement(values.unconfined, [path, out]);
    if (run && confinement.obstacleToCommands) throw new Error(confinement.obstacleToCommands);

    const folder = new MarksFolder(out, io.print);
    checkAssignment(assignment.name, folder);
    const signal = io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
    const filing = new Filing(folder);
    const seed = filing.begin(submissions, { update, replace, scheme, seed: given });
    if (assignment.name) save(join(out, CHANGE), `${assignment.name}\n`);
    const used = readScheme(folder.schemeFile);
    io.print(
      `Marking ${submissions.length} submissions. Confinement: ${confinement.description}.${values.unconfined ? ' Commands for a shell run unconfined, with your rights.' : ''}`,
    );
    io.print(`${used.summary}, by ${folder.schemeFile}. The seed is ${seed}.`);
    if (skipped.length > 0) io.print(`Not students, so skipped: ${visible(skipped.join(', '))}`);
    for (const file of filing.kept.splice(0))
      io.print(`The ${file.endsWith('.json') ? 'scheme' : 'table'} as it was is kept in ${file}`);

    const [exam, rubric] = [setExam(seed, assignment), used.names];
    const settings = { build, run, exam, rubric, seconds, signal, confinement };
    const changes: string[] = [];
    // All the workers take from this one iterator.
    const waiting = submissions.values();
    let marked = 0;
    async function work(): Promise<void> {
      for (const submission of waiting) {
        const card = await scoreSubmission(submission, settings);
        const { before, now } = filing.file(submission, card);
        const [standing, note] = [standingOf(now.handIn), visible(now.note)];
        if (card.status === 'marked') marked++;
        const who = visible(`${submission.name} ${submission.id}`.trim());
        changes.push(
          before === undefined
            ? `Added a row for ${who}: ${standing}.`
            : `Replaced the row of ${who}: it was ${standingOf(before)}, and is ${standing}.`,
        );
        io.print(
          `[${changes.length}/${submissions.length}] ${visible(submission.name)}: ${standing}${note && ` - ${note}`}`,
        );
        if (now.textOf(SCORE))
          io.print(
            `  In design.csv, your own score of ${visible(now.textOf(SCORE))} replaces this one.`,
          );
      }
    }
    // One more than the cores, since a worker often waits for a program to start or to end.
    const ends = await Promise.allSettled(Array.from({ length: availableParallelism() + 1 }, work));

    if (update) changes.forEach((line) => io.print(line));
    for (const file of filing.kept) io.print(`Earlier feedback is kept in ${visible(file)}`);
    const { warnings, troubles } = filing.finish();
    for (const problem of [...warnings, ...troubles]) io.warn(`hanabi: ${visible(problem)}`);
    io.print(`To mark the design, type: npx hanabi desk ${/\s/.test(out) ? `"${out}"` : out}`);
    io.print(
      `${marked} marked, ${submissions.length - marked} not marked. The marks are in ${join(out, MARKS)}`,
    );
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    return marked < submissions.length || warnings.length > 0 ? EXIT.faultFound : EXIT.ok;
  },
);

/** A folder holds the marks of one assignment. For a change, change.txt says which. */
function checkAssignment(name: string, { path: out, isInUse }: MarksFolder): void {
  const record = join(out, CHANGE);
  const held = isFile(record) ? readText(record).trim() : isInUse ? '' : name;
  const describe = (change: string): string =>
    change ? `--change ${change}` : 'the plain assignment';
  if (held !== name)
    throw new Error(
      `${out} holds the marks for ${describe(held)}, so those for ${describe(name)} need another --out`,
    );
}

/** The score, or the status if there is none. */
function standingOf(handIn: HandIn): string {
  return String(handIn.score ?? statusOf(handIn));
}
