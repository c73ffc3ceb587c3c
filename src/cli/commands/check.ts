import { explain, referenceAccount } from '../../tools/grading/games/account';
import { generatedCase } from '../../tools/grading/games/generated-cases';
import { smallestFailure } from '../../tools/grading/games/smallest-failure';
import { DEFAULT_GENERATION, namedCases } from '../../tools/grading/run/cases';
import { describeReport, type Report } from '../../tools/grading/run/report';
import { packaged } from '../../tools/support/package';
import {
  CHECK_OPTIONS,
  checkAll,
  chooseCases,
  isLevelOneOption,
  programOption,
  shortReportOn,
  splitAtCommand,
} from '../check-options';
import { printHelp } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions, wholeNumberOption } from '../options';

const SHRINK_SECONDS = 45;

const OPTIONS = {
  games: { type: 'string', default: String(DEFAULT_GENERATION.games) },
  seed: { type: 'string', default: String(DEFAULT_GENERATION.seed) },
  ...CHECK_OPTIONS,
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const [own, command] = splitAtCommand(args, OPTIONS);
  const { values } = parseOptions({ args: own, options: OPTIONS });
  if (values.help) return printHelp(io);
  const games = wholeNumberOption('--games', values.games, 0);
  const seed = wholeNumberOption('--seed', values.seed, 0);
  const isLevelOne = isLevelOneOption(values.level);
  const program = programOption(command, values.timeout, io);
  const generated = games > 0 ? [generatedCase({ games, seed, isLevelOne })] : [];
  const cases = chooseCases(
    [...namedCases(packaged('docs/cases')), ...generated],
    isLevelOne,
    values.case,
  );

  const checked = await checkAll(program, cases, values.json ? undefined : io.print);
  const report = await shortReportOn(checked, (failure) =>
    smallestFailure(program, failure, SHRINK_SECONDS, isLevelOne),
  );
  io.print(values.json ? jsonOf(report) : `\n${describeReport(report, referenceAccount)}`);
  return report.passed ? EXIT.ok : EXIT.faultFound;
}

function jsonOf(report: Report): string {
  const failure = report.firstFailure;
  const firstFailure = failure && { ...failure, explanation: explain(failure.input) };
  return JSON.stringify({ ...report, firstFailure }, null, 2);
}
