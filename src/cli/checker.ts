// What `hanabi check` and the kit's check.js share. Nothing here knows a rule of the game.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { type Case, labelOf } from '../tools/assignment/check/cases';
import { check, type CheckedCase } from '../tools/assignment/check/check';
import type { Excerpt } from '../tools/assignment/check/describe-failure';
import {
  describeCase,
  describeReport,
  type Report,
  reportOn,
} from '../tools/assignment/check/report';
import { runProgram } from '../tools/assignment/check/run-program';
import { hasPassed, type Judgement, type Program } from '../tools/assignment/check/verdict';
import { quote } from '../tools/support/quote';
import { EXIT, type Io } from './io';
import { type Parsed, timeoutOption } from './options';

export const CHECK_OPTIONS = {
  level: { type: 'string', default: '2' },
  case: { type: 'string' },
  timeout: { type: 'string', default: '5' },
  json: { type: 'boolean' },
} as const;

type CheckFlags = Parsed<{ options: typeof CHECK_OPTIONS }>['values'];

/** Checks one program. A subclass supplies the games, and says what it can about a failure. */
export abstract class Checker {
  protected readonly isLevelOne: boolean;

  constructor(
    protected readonly flags: CheckFlags,
    protected readonly io: Io,
  ) {
    if (!['1', '2'].includes(flags.level))
      throw new Error(`--level must be 1 or 2, not ${quote(flags.level)}`);
    this.isLevelOne = flags.level === '1';
  }

  /** It goes on even if nobody reads the output, so that the exit status is always true. */
  async run(command: readonly string[]): Promise<number> {
    const program = this.#programFor(command);
    const checked = await check(program, this.#chosenCases(), (one) => {
      if (!this.flags.json) this.io.print(describeCase(one));
    });
    const report = await this.#reportOn(checked, program);
    if (this.flags.json) this.io.print(JSON.stringify(this.withDetails(report), null, 2));
    else this.tell(report);
    return report.passed ? EXIT.ok : EXIT.faultFound;
  }

  protected abstract cases(): Case[];

  /** A shorter input on which the program fails too. */
  protected abstract shorten(program: Program, failure: Judgement): Promise<Judgement>;

  protected abstract excerptOf(failure: Judgement): Excerpt;

  protected withDetails(report: Report): object {
    return report;
  }

  protected tell(report: Report): void {
    this.io.print(`\n${describeReport(report, (failure) => this.excerptOf(failure))}`);
  }

  #programFor([command, ...args]: readonly string[]): Program {
    const limit = timeoutOption(this.flags.timeout);
    if (!command) throw new Error('check needs a program to run, such as: python3 main.py');
    // Ctrl-C does not reach the program's process group, so it must be passed on.
    const signal = this.io.streams.catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
    return (input, seconds = limit) =>
      runProgram({ command, args }, input, { seconds: Math.min(seconds, limit), signal });
  }

  /** The cases of the level or, with --case, the one that has that text in its name. */
  #chosenCases(): Case[] {
    const name = this.flags.case;
    const cases = this.cases().filter(({ level }) => !this.isLevelOne || level !== 'level 2');
    if (name === undefined) return cases;
    const matching = cases.filter((one) => labelOf(one).includes(name));
    if (matching.length === 1) return matching;
    const problem =
      matching.length === 0 ? 'no case' : `several: ${matching.map(labelOf).join(', ')}`;
    throw new Error(`--case must name one case, but ${quote(name)} names ${problem}`);
  }

  /** Only the first failure is shown. If it is among the generated games, a shorter one is sought. */
  async #reportOn(checked: CheckedCase[], program: Program): Promise<Report> {
    const report = reportOn(checked);
    const failure = checked.find((one) => !hasPassed(one));
    // A slip of form needs no shorter example.
    if (failure?.level !== 'generated' || report.diagnosis) return report;
    return reportOn(checked.with(-1, { ...failure, ...(await this.shorten(program, failure)) }));
  }
}

/** Everything from the program on is the program's own, even if it looks like an option. */
export function withOptionsEnded(args: string[], options: ParseArgsConfig['options']): string[] {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind !== 'option');
  return end?.kind === 'positional' ? args.toSpliced(end.index, 0, '--') : args;
}
