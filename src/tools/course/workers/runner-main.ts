/// <reference lib="dom" />
// A worker that runs one program, and is then thrown away.
import { describeError } from '../../classes/recorder/error-places';
import { showSourcesAsWritten } from '../../classes/recorder/written-source';
import { RecordedProgram } from '../../show/recorded-program';
import type { Job, News } from '../messages';
import { Loader } from './loader';
import { Surroundings } from './surroundings';

async function run(
  { file, modules = {}, isStepped }: Job,
  tell: (news: News) => void,
): Promise<void> {
  const recording = isStepped ? new RecordedProgram() : undefined;
  showSourcesAsWritten();
  const loader = new Loader(modules);
  const surroundings = new Surroundings((text) => {
    const printed = loader.withOwnLines(text);
    recording?.write(printed);
    tell({ printed });
  });
  const lateError = new Promise((resolve) => {
    addEventListener('error', (event) => resolve(event.error));
    addEventListener('unhandledrejection', (event) => resolve(event.reason));
  }).then((error) => {
    throw error;
  });
  let failure: string | undefined;
  try {
    loader.load(file);
    await Promise.race([surroundings.quiet(), lateError]);
  } catch (error) {
    failure = describeError(error, loader.placesOf(error));
  }
  const ending = failure ? `The program stops with an error. ${failure}` : 'The program is over.';
  tell({ end: { failure, story: recording?.story(file.replace(/.*\//, ''), ending) } });
}

addEventListener(
  'message',
  ({ data, ports: [port] }: MessageEvent<Job>) => void run(data, (news) => port?.postMessage(news)),
  { once: true },
);
