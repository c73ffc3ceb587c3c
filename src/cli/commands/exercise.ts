import { on } from 'node:events';
import { readFileSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Exercise, readCourse } from '../../tools/exercises/course';
import { describeAssessment, describeProgress } from '../../tools/exercises/describe';
import { Examiner, type Request } from '../../tools/exercises/examiner';
import { decode } from '../../tools/support/encoding';
import { isFile } from '../../tools/support/files';
import { packaged } from '../../tools/support/package';
import { EXIT, type Io } from '../io';

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** `npm run exercise`, alone or with a number or `watch`. */
export async function run([what, ...extra]: string[], io: Io): Promise<number> {
  const course = readCourse();
  const chosen = course.find(({ number }) => number === what);
  if (extra.length > 0 || !(chosen || what === undefined || what === 'watch')) {
    const numbers = course.map(({ number }) => number).sort();
    io.warn(
      `Usage: npm run exercise [watch | NUMBER], with a number from ${numbers[0]} to ${numbers.at(-1)}`,
    );
    return EXIT.cannotRun;
  }
  const examiner = new Examiner();
  try {
    if (chosen) return (await show(requestFor(chosen), examiner, io)) ? EXIT.ok : EXIT.faultFound;
    if (what === 'watch') await watchCourse(course, examiner, io);
    else io.print(describeProgress(course, await unsolvedIn(course, examiner)));
    return EXIT.ok;
  } finally {
    await examiner.close();
  }
}

/** Runs an exercise whenever its file is saved, and moves on when it is solved. */
async function watchCourse(course: readonly Exercise[], examiner: Examiner, io: Io): Promise<void> {
  const seen = new Map(course.map((exercise) => [exercise, requestFor(exercise).source]));
  // An editor may save by replacing the file, so it is the folder that is watched.
  const watcher = watch(packaged(dirname(course[0]?.starter ?? '')));
  const changes = on(watcher, 'change');
  let unsolved = await unsolvedIn(course, examiner);
  let current = unsolved[0];
  try {
    while (current) {
      const exercise = current;
      const request = requestFor(exercise);
      seen.set(exercise, request.source);
      const isSolved = await show(request, examiner, io);
      unsolved = course.filter((one) => (one === exercise ? !isSolved : unsolved.includes(one)));
      io.print(isSolved ? '' : '\nSave the file to run it again. Ctrl-C stops.');
      current = isSolved ? unsolved[0] : await nextSaved();
    }
    io.print('All are solved.');
  } finally {
    watcher.close();
  }

  async function nextSaved(): Promise<Exercise> {
    for (;;) {
      await changes.next();
      // One save comes as several changes, and the file may be empty in between.
      await sleep(50);
      const saved = course.find((exercise) => requestFor(exercise).source !== seen.get(exercise));
      if (!saved) continue;
      if (io.streams.stdout.isTTY) io.print(CLEAR_SCREEN);
      return saved;
    }
  }
}

async function show(request: Request, examiner: Examiner, io: Io): Promise<boolean> {
  const assessment = await examiner.assess(request);
  io.print(describeAssessment(request, assessment));
  return !assessment.mistake;
}

async function unsolvedIn(course: readonly Exercise[], examiner: Examiner): Promise<Exercise[]> {
  const unsolved: Exercise[] = [];
  for (const exercise of course) {
    if ((await examiner.assess(requestFor(exercise))).mistake) unsolved.push(exercise);
  }
  return unsolved;
}

function requestFor(exercise: Exercise): Request {
  const file = packaged(exercise.starter);
  return { exercise, source: isFile(file) ? decode(readFileSync(file)) : '' };
}
