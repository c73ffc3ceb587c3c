// What `hanabi check` and the kit's check.js share. Nothing here knows a rule of the game.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { type Case, labelOf } from '../tools/grading/run/cases';
import { check, type CheckedCase } from '../tools/grading/run/check';
import { withPatience } from '../tools/grading/run/patience';
import { describeCase, type Report, reportOn } from '../tools/grading/run/report';
import { runProgram } from '../tools/grading/run/run-program';
import { hasPassed, type Judgement, type Program } from '../tools/grading/run/verdict';
import { quote } from '../tools/support/quote';
import type { Io } from './io';
import { timeoutOption } from './options';

export const CHECK_OPTIONS = {
  level: { type: 'string', default: '2' },
  case: { type: 'string' },
  timeout: { type: 'string', default: '5' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Everything from the command on is the command's own, even if it looks like an option. */
export function splitAtCommand(
  args: string[],
  options: ParseArgsConfig['options'],
): [string[], string[]] {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const commandAt = tokens.find(({ kind }) => kind === 'positional')?.index ?? args.length;
  return [args.slice(0, commandAt), args.slice(commandAt)];
}

export function programOption([command, ...args]: string[], timeout: string, io: Io): Program {
  const limit = timeoutOption(timeout);
  if (!command) throw new Error('check needs a program to run, such as: python3 main.py');
  // Ctrl-C does not reach the program's process group, so it must be passed on.
  const signal = io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
  return (input, seconds = limit) =>
    runProgram({ command, args }, input, { seconds: Math.min(seconds, limit), signal });
}

export function isLevelOneOption(text: string): boolean {
  if (text === '1' || text === '2') return text === '1';
  throw new Error(`--level must be 1 or 2, not ${quote(text)}`);
}

/** The cases of a level or, with a name, the one case that has that name or that part of one. */
export function chooseCases(all: readonly Case[], isLevelOne: boolean, name?: string): Case[] {
  const cases = all.filter(({ level }) => !isLevelOne || level !== 'level 2');
  if (name === undefined) return cases;
  const matching = cases.filter((one) => labelOf(one).includes(name));
  if (matching.length === 1) return matching;
  const problem =
    matching.length === 0 ? 'no case' : `several: ${matching.map(labelOf).join(', ')}`;
  throw new Error(`--case must name one case, but ${quote(name)} names ${problem}`);
}

/** It goes on even if nobody reads the output, so that the exit status is always true. */
export function checkAll(
  program: Program,
  cases: readonly Case[],
  print?: (line: string) => void,
): Promise<CheckedCase[]> {
  return check(withPatience(program), cases, (one) => print?.(describeCase(one)));
}

/** Only the first failure is shown. If it is among the generated games, a shorter one is sought. */
export async function shortReportOn(
  checked: CheckedCase[],
  shorten: (failure: Judgement) => Promise<Judgement>,
): Promise<Report> {
  const report = reportOn(checked);
  const failure = checked.find((one) => !hasPassed(one));
  // A slip of form needs no shorter example.
  if (failure?.level !== 'generated' || report.diagnosis) return report;
  return reportOn(checked.with(-1, { ...failure, ...(await shorten(failure)) }));
}
