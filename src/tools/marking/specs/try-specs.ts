import { join, posix } from 'node:path';
import { causeOf } from '../../support/cause';
import { decode } from '../../support/encoding';
import { fieldOf } from '../../support/fields';
import { isFile, readText, save } from '../../support/files';
import { type Files, sourcesIn } from '../../support/listing';
import { packaged } from '../../support/package';
import {
  isBuilt,
  isTest,
  JAVASCRIPT,
  type Source,
  TYPESCRIPT,
  withoutKit,
} from '../../support/sources';
import { translateAll } from '../launch/file-by-file';
import { nodeEnvironment } from '../launch/ways';
import { Workplace } from '../launch/workplace';
import { REPORT_FILE, type SpecReport } from './spec-report';
import { saveStandIns } from './stand-ins';

const SECONDS = 20;
const DECLARES_A_SPEC = /(?<![\w.])(it|test|describe)(\.\w+)*\s*[(`<]/;
const OTHER_RUNNER = /['"](node:test|bun:test|vitest|mocha|chai|ava|tape?|uvu|jasmine)['"]/;

/** Runs a submission's jest specs, in a copy. It returns nothing if there are none. */
export async function trySpecs(files: Files, signal: AbortSignal): Promise<SpecReport | undefined> {
  const all = withoutKit(sourcesIn(files)).filter(
    ({ path }) => TYPESCRIPT.test(path) || JAVASCRIPT.test(path),
  );
  const sources = all.filter((source) => !isBuilt(source, all));
  const specs = sources.filter(
    (one) => isTest(one) && DECLARES_A_SPEC.test(one.text) && !OTHER_RUNNER.test(one.text),
  );
  const manifests = [...files].filter(([path]) => posix.basename(path) === 'package.json');
  const settings = manifests.map(([, bytes]) => decode(bytes)).join();
  if (specs.length === 0 || (OTHER_RUNNER.test(settings) && !settings.includes('"jest"')))
    return undefined;

  const workplace = new Workplace();
  const inCopy = ({ path }: Source): string => join(workplace.folder, path);
  try {
    // Without their package.json, jest takes every file for CommonJS.
    workplace.lay(new Map([...files].filter(([path]) => posix.basename(path) !== 'package.json')));
    for (const [path, code] of translateAll(
      workplace.folder,
      [...specs, ...sources].map(({ path }) => path),
      'commonjs',
    )) {
      save(
        join(workplace.folder, path),
        typeof code === 'string' ? code : `throw new SyntaxError(${JSON.stringify(code.message)});`,
      );
    }
    await saveStandIns(join(workplace.folder, '../stand-ins'));
    const replays = sources.filter(
      ({ path }) => /(^|\/)replay\.\w+$/i.test(path) && !specs.some((spec) => spec.path === path),
    );
    const main = packaged('dist/tools/marking/specs/jest-main.js');
    const args = [
      '--max-old-space-size=1000',
      main,
      ...specs.map(inCopy),
      '--',
      ...replays.map(inCopy),
    ];
    const launch = {
      command: process.execPath,
      args,
      cwd: workplace.folder,
      env: nodeEnvironment(workplace.folder),
    };
    const { trouble } = await workplace.program(launch, SECONDS, signal)('');

    const file = join(workplace.folder, REPORT_FILE);
    const written: unknown = isFile(file) && JSON.parse(readText(file));
    const report = isReport(written) ? written : { failing: [], troubles: [] };
    const stopped =
      trouble &&
      `jest was cut short${report.counts ? ' on the planted bugs' : ''}: ${trouble.detail}`;
    return {
      ...report,
      troubles: [...report.troubles, ...(stopped ? [stopped] : [])].map((text) =>
        workplace.withOwnPaths(text),
      ),
    };
  } catch (error) {
    signal.throwIfAborted();
    return {
      failing: [],
      troubles: [`jest could not be run: ${workplace.withOwnPaths(causeOf(error))}`],
    };
  } finally {
    workplace.remove();
  }
}

function isReport(value: unknown): value is SpecReport {
  return Array.isArray(fieldOf(value, 'troubles')) && Array.isArray(fieldOf(value, 'failing'));
}
