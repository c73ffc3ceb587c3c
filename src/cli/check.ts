import { constants } from 'node:os';
import { parseArgs } from 'node:util';
import { check, type CheckedCase } from '../tools/checker/check';
import { describeCase, describeReport, reportOn } from '../tools/checker/report';
import { runProgram } from '../tools/checker/run-program';
import type { Program } from '../tools/checker/verdict';
import { quote } from '../tools/text/quote';
import { HELP } from './help';
import { parseOptions, wholeNumberOption } from './options';
import { causeOf, print, raiseExitStatus } from './output';

const EXIT_DISAGREES = 1;
const MAX_TIMEOUT = 3600;

const OPTIONS = {
  games: { type: 'string', default: '2000' },
  seed: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '5' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[]): Promise<void> {
  // Everything from the command on is the command's own, even if it looks like an option.
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const commandAt = tokens.find(({ kind }) => kind === 'positional')?.index ?? args.length;
  const { values } = parseOptions({ args: args.slice(0, commandAt), options: OPTIONS });
  if (values.help) return print(HELP);
  const games = wholeNumberOption('--games', values.games, 0);
  const seed = wholeNumberOption('--seed', values.seed, 0);
  const program = programFor(args.slice(commandAt), timeoutOption(values.timeout));

  // Ctrl-C does not reach the program's process group. An orderly exit ends it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const cases: CheckedCase[] = [];
  for await (const checked of check(program, games, seed)) {
    cases.push(checked);
    if (checked.verdict !== 'passed') raiseExitStatus(EXIT_DISAGREES);
    if (!values.json) print(describeCase(checked));
  }
  const report = reportOn(cases);
  print(values.json ? JSON.stringify(report, null, 2) : `\n${describeReport(report)}`);
}

function programFor([command, ...args]: string[], timeout: number): Program {
  if (!command) throw new Error('check needs a program, as in: hanabi check python3 main.py');
  return (input) =>
    runProgram(command, args, input, timeout).catch((error: unknown) => {
      throw new Error(`cannot start ${command}: ${causeOf(error)}`, { cause: error });
    });
}

function timeoutOption(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new Error(
    `--timeout must be seconds, above 0 and up to ${MAX_TIMEOUT}, not ${quote(text)}`,
  );
}
