import { type Case, DEFAULT_GENERATION, namedCases } from '../../tools/assignment/check/cases';
import type { Excerpt } from '../../tools/assignment/check/describe-failure';
import type { Report } from '../../tools/assignment/check/report';
import type { Judgement, Program } from '../../tools/assignment/check/verdict';
import { decisiveExcerpt, explain } from '../../tools/assignment/games/decisive-turn';
import { generatedCase, type Generation } from '../../tools/assignment/games/generated-cases';
import { smallestFailure } from '../../tools/assignment/games/smallest-failure';
import { packaged } from '../../tools/support/package';
import { CHECK_OPTIONS, Checker, withOptionsEnded } from '../checker';
import type { Io, Subcommand } from '../io';
import { type Parsed, subcommand, wholeNumberOption } from '../options';

const SHRINK_SECONDS = 45;

const OPTIONS = {
  games: { type: 'string', default: String(DEFAULT_GENERATION.games) },
  seed: { type: 'string', default: String(DEFAULT_GENERATION.seed) },
  ...CHECK_OPTIONS,
} as const;

/** It has the rules, so it can make games, shrink them and explain them. */
class ReferenceChecker extends Checker {
  readonly #generation: Generation;

  constructor(flags: Parsed<{ options: typeof OPTIONS }>['values'], io: Io) {
    super(flags, io);
    this.#generation = {
      games: wholeNumberOption('--games', flags.games, 0),
      seed: wholeNumberOption('--seed', flags.seed, 0),
      isLevelOne: this.isLevelOne,
    };
  }

  protected override cases(): Case[] {
    const generated = this.#generation.games > 0 ? [generatedCase(this.#generation)] : [];
    return [...namedCases(packaged('docs/cases')), ...generated];
  }

  protected override shorten(program: Program, failure: Judgement): Promise<Judgement> {
    return smallestFailure(program, failure, SHRINK_SECONDS, this.isLevelOne);
  }

  protected override excerptOf(failure: Judgement): Excerpt {
    return decisiveExcerpt(failure);
  }

  protected override withDetails(report: Report): object {
    const failure = report.firstFailure;
    return {
      ...report,
      firstFailure: failure && { ...failure, explanation: explain(failure.input) },
    };
  }
}

const check = subcommand(
  { options: OPTIONS, allowPositionals: true },
  ({ values, positionals }, io) => new ReferenceChecker(values, io).run(positionals),
);

export const run: Subcommand = (args, io) => check(withOptionsEnded(args, OPTIONS), io);
