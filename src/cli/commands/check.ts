import { assignmentWith } from '../../tools/assignment/changes/catalogue';
import { type Case, DEFAULT_GENERATION } from '../../tools/assignment/check/cases';
import type { Excerpt } from '../../tools/assignment/check/describe-failure';
import type { Report } from '../../tools/assignment/check/report';
import type { Judgement, Program } from '../../tools/assignment/check/verdict';
import type { Assignment } from '../../tools/assignment/games/assignment';
import { decisiveExcerpt, explain } from '../../tools/assignment/games/decisive-turn';
import { generatedCase, type Generation } from '../../tools/assignment/games/generated-cases';
import { smallestFailure } from '../../tools/assignment/games/smallest-failure';
import { CHECK_OPTIONS, Checker, withOptionsEnded } from '../checker';
import type { Io, Subcommand } from '../io';
import { type Parsed, subcommand, wholeNumberOption } from '../options';

const SHRINK_SECONDS = 45;

const OPTIONS = {
  games: { type: 'string' },
  seed: { type: 'string', default: String(DEFAULT_GENERATION.seed) },
  change: { type: 'string' },
  ...CHECK_OPTIONS,
} as const;

/** It has the rules, so it can make games, shrink them and explain them. */
class ReferenceChecker extends Checker {
  readonly #generation: Generation;
  readonly #assignment: Assignment;

  constructor(flags: Parsed<{ options: typeof OPTIONS }>['values'], io: Io) {
    super(flags, io);
    this.#assignment = assignmentWith(flags.change);
    this.#generation = {
      games: wholeNumberOption('--games', flags.games ?? String(this.#assignment.gamesToCheck), 0),
      seed: wholeNumberOption('--seed', flags.seed, 0),
      isLevelOne: this.isLevelOne,
    };
  }

  protected override cases(): Case[] {
    const generated =
      this.#generation.games > 0 ? [generatedCase(this.#generation, this.#assignment)] : [];
    return [...this.#assignment.cases(), ...generated];
  }

  protected override shorten(program: Program, failure: Judgement): Promise<Judgement> {
    return smallestFailure(
      program,
      failure,
      SHRINK_SECONDS,
      this.isLevelOne,
      this.#assignment.rules,
    );
  }

  protected override excerptOf(failure: Judgement): Excerpt {
    return decisiveExcerpt(failure, this.#assignment.rules);
  }

  protected override withDetails(report: Report): object {
    const failure = report.firstFailure;
    return {
      ...report,
      firstFailure: failure && {
        ...failure,
        explanation: explain(failure.input, this.#assignment.rules),
      },
    };
  }
}

const check = subcommand(
  { options: OPTIONS, allowPositionals: true },
  ({ values, positionals }, io) => new ReferenceChecker(values, io).run(positionals),
);

export const run: Subcommand = (args, io) => check(withOptionsEnded(args, OPTIONS), io);
