// The kit's check.js. This file and all that it imports go to students, so none may know the rules.
import type { Account } from '../../tools/grading/run/account';
import {
  DEFAULT_GENERATION,
  generatedFolder,
  generatedName,
  namedCases,
  type NamedQuestion,
  questionsIn,
} from '../../tools/grading/run/cases';
import { describeReport, reportOn } from '../../tools/grading/run/report';
import { firstDifference, linesOf } from '../../tools/grading/run/verdict';
import { packaged, readPackaged } from '../../tools/support/package';
import {
  CHECK_OPTIONS,
  checkAll,
  chooseCases,
  isLevelOneOption,
  programOption,
  splitAtCommand,
} from '../check-options';
import { EXIT, type Io } from '../io';
import { parseOptions } from '../options';

const HELP = `Usage: node check.js [--level 1] [--case NAME] [--timeout SECONDS] [--json] COMMAND

It gives games to your program on its standard input, and checks what it prints.
COMMAND starts your program, as in: node check.js node dist/main.js`;

export async function run(args: string[], io: Io): Promise<number> {
  const [own, command] = splitAtCommand(args, CHECK_OPTIONS);
  const { values } = parseOptions({ args: own, options: CHECK_OPTIONS });
  if (values.help) {
    io.print(HELP);
    return EXIT.ok;
  }
  const isLevelOne = isLevelOneOption(values.level);
  const program = programOption(command, values.timeout, io);
  const folder = generatedFolder(isLevelOne);
  const questions = questionsIn(packaged(`../${folder}`));
  const generated = {
    level: 'generated',
    name: generatedName(DEFAULT_GENERATION),
    questions,
  } as const;
  const cases = chooseCases(
    [...namedCases(packaged('../cases')), generated],
    isLevelOne,
    values.case,
  );

  const report = reportOn(await checkAll(program, cases, values.json ? undefined : io.print));
  io.print(
    values.json
      ? JSON.stringify(report, null, 2)
      : `\n${describeReport(report, accountIn(folder, questions))}`,
  );
  return report.passed ? EXIT.ok : EXIT.faultFound;
}

/** Of 500 generated games, it shows the one with the first wrong result, and says where it is. */
function accountIn(folder: string, questions: readonly NamedQuestion[]): Account {
  return ({ input, expected, actual }) => {
    const whole = {
      title: 'Input',
      lines: linesOf(input),
      marks: new Map<number, string>(),
      explanation: [],
    };
    const file = questions.find((question) => question.input === input);
    if (!file) return whole;
    const starts = linesOf(readPackaged(`../${folder}/${file.name}.starts`)).map(Number);
    const start = starts[firstDifference(expected, actual)] ?? starts.at(-1) ?? 1;
    const [first = '', ...later] = whole.lines.slice(start - 1);
    const end = later.findIndex((line) => line.startsWith('Start'));
    const lines = [first, ...(end < 0 ? later : later.slice(0, end))];
    return {
      ...whole,
      title: `Input: the game at line ${start} of ${folder}/${file.name}.in`,
      lines,
    };
  };
}
