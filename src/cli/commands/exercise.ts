import { on } from 'node:events';
import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Exercise, nextAmong, readCourse } from '../../tools/exercises/course';
import { describeAssessment, describeProgress } from '../../tools/exercises/describe-exercise';
import { assess, type Assessment, type Request } from '../../tools/exercises/examiner';
import { NodeWorkbench } from '../../tools/exercises/node-workbench';
import { isFile, keepBeside, readText, save } from '../../tools/support/files';
import { packaged, readPackaged } from '../../tools/support/package';
import { EXIT, type Io } from '../io';

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** `npm run exercise`, alone or with a number, `watch`, or `reset` and a number. */
export async function run(args: string[], io: Io): Promise<number> {
  const course = readCourse();
  const words = args.join(' ');
  const chosen = course.find(({ number }) => [number, `reset ${number}`].includes(words));
  if (chosen?.number === words)
    return (await show(requestFor(chosen), io)) ? EXIT.ok : EXIT.faultFound;
  if (chosen) io.print(reset(chosen));
  else if (words === 'watch') await watchCourse(course, io);
  else if (words === '') io.print(describeProgress(course, await unsolvedIn(course)));
  else {
    io.warn(
      `Usage: npm run exercise [watch | NUMBER | reset NUMBER], with a number from 0 to ${course.length - 1}`,
    );
    return EXIT.cannotRun;
  }
  return EXIT.ok;
}

function reset({ starter, original }: Exercise): string {
  const [file, fresh] = [packaged(starter), readPackaged(original)];
  if (isFile(file) && readPackaged(starter) === fresh)
    return `${starter} is as it was at the start.`;
  const kept = isFile(file) ? keepBeside(file) : undefined;
  save(file, fresh);
  return `${starter} is new again.${kept ? ` Your version is beside it, in ${basename(kept)}` : ''}`;
}

/** Runs an exercise whenever its file is saved, and moves on when it is solved. */
async function watchCourse(course: readonly Exercise[], io: Io): Promise<void> {
  const seen = new Map(course.map((exercise) => [exercise, requestFor(exercise).source]));
  // An editor may save by replacing the file, so it is the folder that is watched.
  const watcher = watch(packaged(dirname(course[0]?.starter ?? '')));
  const changes = on(watcher, 'change');
  let unsolved = await unsolvedIn(course);
  let current = nextAmong(unsolved);
  try {
    while (current) {
      const exercise = current;
      const request = requestFor(exercise);
      seen.set(exercise, request.source);
      const isSolved = await show(request, io);
      unsolved = course.filter((one) => (one === exercise ? !isSolved : unsolved.includes(one)));
      io.print(isSolved ? '' : '\nSave the file to run it again. Ctrl-C stops.');
      current = isSolved ? nextAmong(unsolved) : await nextSaved();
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

async function show(request: Request, io: Io): Promise<boolean> {
  // What the student's code prints goes straight out, so what came before must go first.
  await io.drained();
  const assessment = await assessHere(request);
  io.print(describeAssessment(request, assessment));
  return !assessment.mistake;
}

async function unsolvedIn(course: readonly Exercise[]): Promise<Exercise[]> {
  const unsolved: Exercise[] = [];
  for (const exercise of course) {
    if ((await assessHere(requestFor(exercise))).mistake) unsolved.push(exercise);
  }
  return unsolved;
}

function assessHere(request: Request): Promise<Assessment> {
  return assess(request, new NodeWorkbench(request.exercise.starter));
}

function requestFor(exercise: Exercise): Request {
  const file = packaged(exercise.starter);
  return { exercise, source: isFile(file) ? readText(file) : '' };
}
