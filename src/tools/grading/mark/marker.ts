import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Case } from '../run/cases';
import { runProgram } from '../run/run-program';
import type { Program } from '../run/verdict';
import { causeOf } from '../../support/cause';
import { build, type Commands, type Start } from './build';
import { type Paper, sit } from './exam';
import { type Mark, markOf } from './mark';
import { overtime } from './overtime';
import type { Submission } from './submissions';

export interface Settings extends Commands {
  readonly exam: Paper<Case>;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

/** Builds and runs one submission in a folder of its own. Only an interruption makes it throw. */
export async function markSubmission(submission: Submission, settings: Settings): Promise<Mark> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hanabi-')));
  try {
    const starts = await build(submission.read(), folder, settings, settings.signal);
    const start = await chooseStart(starts, settings, folder);
    return markOf(start.label, await sit(settings.exam, programOf(start, settings, folder)));
  } catch (error) {
    settings.signal.throwIfAborted();
    return { status: 'not marked', reason: withoutFolder(causeOf(error), folder) };
  } finally {
    remove(folder);
  }
}

/** A file that ends well and prints nothing is only a part of the program. */
async function chooseStart(
  starts: readonly Start[],
  settings: Settings,
  folder: string,
): Promise<Start> {
  const [first] = starts;
  if (!first) throw new Error('no program was found');
  const [question] = settings.exam[0]?.cases[0]?.questions ?? [];
  if (starts.length === 1 || !question) return first;
  for (const start of starts) {
    const { stdout, trouble } = await programOf(start, settings, folder)(question.input);
    if (stdout !== '' || trouble) return start;
  }
  return first;
}

function programOf(
  { launch }: Start,
  { seconds: limit, signal }: Settings,
  folder: string,
): Program {
  return async (input, seconds = limit) => {
    const limits = seconds < limit ? { seconds, signal } : { seconds: limit, signal, overtime };
    const run = await runProgram(launch, input, limits);
    return { ...run, stderr: withoutFolder(run.stderr, folder) };
  };
}

/** A student should see their own paths, not those of the copy. */
function withoutFolder(text: string, folder: string): string {
  const plain = folder + sep;
  const spellings = [`${pathToFileURL(folder).href}/`, plain, plain.replaceAll('\\', '\\\\')];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, ''), text);
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows, a child that could not be ended locks its folder. That must not stop the class.
  }
}
