// The kit's check.js. This file and all that it imports go to students, so none may know the rules.
import { relative } from 'node:path';
import type { Account } from '../../tools/grading/run/account';
import {
  generatedFile,
  generatedName,
  KIT_GENERATION,
  namedCases,
  readGames,
} from '../../tools/grading/run/cases';
import { describeReport } from '../../tools/grading/run/report';
import { shortestFailure } from '../../tools/grading/run/shortest-failure';
import { linesOf, together } from '../../tools/grading/run/verdict';
import { save } from '../../tools/support/files';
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
  const games = readGames(packaged(`../${generatedFile(isLevelOne)}`));
  const name = generatedName({ ...KIT_GENERATION, games: games.length });
  const generated = { level: 'generated', name, questions: [together(games)] } as const;
  const cases = chooseCases(
    [...namedCases(packaged('../cases')), generated],
    isLevelOne,
    values.case,
  );

  const checked = await checkAll(program, cases, values.json ? undefined : io.print);
  const report = await shortReportOn(checked, (failure) =>
    shortestFailure(program, games, failure),
  );
  const account: Account = ({ input }) => ({
    title: 'Input',
    lines: linesOf(input),
    marks: new Map<number, string>(),
    explanation: [],
  });
  io.print(values.json ? JSON.stringify(report, null, 2) : `\n${describeReport(report, account)}`);
  if (report.firstFailure && !values.json) {
    const file = packaged('../failing-game');
    save(`${file}.in`, report.firstFailure.input);
    save(`${file}.out`, report.firstFailure.expected.map((line) => `${line}\n`).join(''));
    io.print(
      `\nThe whole input is saved in ${relative('.', file)}.in, and its right output beside it.`,
    );
  }
  return report.passed ? EXIT.ok : EXIT.faultFound;
}
