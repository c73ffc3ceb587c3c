// node jest-main.js PLAN. It prints a report after each of its two stages, since the second may never end.
import { readFileSync, rmSync, writeSync } from 'node:fs';
import { causeOf } from '../../../support/cause';
import { textField } from '../../../support/fields';
import { clip } from '../../../support/visible';
import { type Configuration, configurationsIn } from './configuration';
import type { Plan, SpecFile, SpecReport } from './plan';
import { type FileResult, firstLineOf, runFile, type SpecResult } from './run-file';
import { SpecRun } from './spec-run';
import { readerIn, shadowed } from './stand-in';

const MAX_NAMES = 100;

/** A file's result on the student's own program, and the configuration that gave it. */
type AtHome = FileResult & { readonly configuration: Configuration; readonly remark?: string };

const NOT_RUN: AtHome = { configuration: {}, specs: [] };

async function main(plan: Plan): Promise<void> {
  const print = (report: SpecReport): number =>
    writeSync(1, `\n${plan.password}${JSON.stringify(report)}\n`);
  const own = new Map<SpecFile, AtHome>();
  for (const file of plan.specs) own.set(file, await runAtHome(file, plan));
  // The configuration may name only specs that a build has yet to write.
  if ([...own.values()].every(({ specs, trouble }) => specs.length === 0 && !trouble))
    for (const file of plan.specs) own.set(file, await runPlainly(file, plan));
  const all = [...own.values()].flatMap(({ specs }) => specs);
  const [passing, failing] = [passedAmong(all), all.filter(({ status }) => status === 'failed')];
  const troubles = [...own.values()].flatMap(({ trouble }) => trouble ?? []);
  const remarks = new Set([...own.values()].flatMap(({ remark }) => remark ?? []));
  const hasSpecFile = plan.specs.some(({ isDoubtful }) => !isDoubtful);
  const hasRun = all.length > 0 || (hasSpecFile && troubles.length === 0);
  const report: SpecReport = {
    counts: hasRun ? { passed: passing.length, total: passing.length + failing.length } : undefined,
    failing: namesOf(failing).map(
      (name, at) => `${name}: ${clip(failing[at]?.message ?? '', 200)}`,
    ),
    skipped: namesOf(all.filter(({ status }) => status !== 'passed' && status !== 'failed')),
    hasKitsSpec: plan.specs.some(({ given }) => given.length > 0),
    troubles: [...remarks, ...troubles].map((trouble) => clip(trouble, 300)),
  };
  print(report);
  if (hasRun) print({ ...report, bugs: await tryBugs(plan, own) });
}

async function runAtHome(file: SpecFile, plan: Plan): Promise<AtHome> {
  try {
    for (const configuration of await configurationsIn(file.project, plan.code)) {
      const result = await runFile(file, configuration, new SpecRun(plan.code));
      if (result.specs.length > 0 || result.trouble) return { configuration, ...result };
    }
    return NOT_RUN;
  } catch (error) {
    const cause = firstLineOf(causeOf(error).replace(/^.*Validation Error.*/, ''));
    const remark = `they were run without the jest configuration, which could not be loaded: ${cause}`;
    return { remark, ...(await runPlainly(file, plan)) };
  }
}

async function runPlainly(file: SpecFile, { code }: Plan): Promise<AtHome> {
  if (file.isDoubtful) return NOT_RUN;
  const configuration = { testRegex: '.' };
  return { configuration, ...(await runFile(file, configuration, new SpecRun(code))) };
}

/** A bug is caught by a spec that passes on the right stand-in, and fails where the bug answers otherwise. */
async function tryBugs(
  plan: Plan,
  own: ReadonlyMap<SpecFile, AtHome>,
): Promise<SpecReport['bugs']> {
  const right = readerIn(plan.right);
  const missed = new Map(Object.entries(plan.bugs).map(([name, code]) => [name, readerIn(code)]));
  const failOnOurs: SpecResult[] = [];
  let untried = 0;
  for (const [file, atHome] of [...own].filter(([, { specs }]) => specs.length > 0)) {
    const noticed = new Set<string>();
    const onRight = new SpecRun(plan.code, shadowed(right, missed, noticed));
    const { specs } = await runFile(file, atHome.configuration, onRight);
    const sound = passedAmong(specs).filter(({ usesReplay }) => usesReplay);
    for (const spec of passedAmong(atHome.specs)) {
      const onOurs = specs.find(({ id }) => id === spec.id);
      if (onOurs?.status !== 'passed') failOnOurs.push(spec);
      else if (!onOurs.usesReplay) untried++;
    }
    const decisive = sound.map(({ at }) => at);
    // A bug may make a spec wait for ever, and that must not use up the time.
    const patience = 1000 + 3 * Math.max(...sound.map(({ milliseconds }) => milliseconds));
    for (const bug of sound.length > 0 ? noticed : []) {
      const specRun = new SpecRun(plan.code, missed.get(bug), decisive, patience);
      const passed = passedAmong((await runFile(file, atHome.configuration, specRun)).specs);
      if (sound.some(({ id }) => !passed.some((one) => one.id === id))) missed.delete(bug);
    }
  }
  const tried = Object.keys(plan.bugs).length;
  return { tried, missed: [...missed.keys()], untried, failOnOurs: namesOf(failOnOurs) };
}

function passedAmong(specs: readonly SpecResult[]): SpecResult[] {
  return specs.filter(({ status }) => status === 'passed');
}

function namesOf(specs: readonly SpecResult[]): string[] {
  return specs.slice(0, MAX_NAMES).map(({ name }) => clip(name, 120));
}

function takePlan(file: string): Plan {
  const plan: unknown = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(file);
  const isPlan = (value: unknown): value is Plan => textField(value, 'password') !== undefined;
  if (isPlan(plan)) return plan;
  throw new Error(`${file} is no plan.`);
}

// A spec may print, leave a timer running, or throw after its end.
process.stdout.write = (): boolean => true;
process.on('uncaughtException', () => undefined);
main(takePlan(process.argv[2] ?? '')).then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
