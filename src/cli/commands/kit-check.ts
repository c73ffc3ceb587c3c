// The kit's check.js. This file and all that it imports go to students, so none may know the rules.
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import {
  type Case,
  generatedFile,
  generatedName,
  KIT_GENERATION,
  namedCases,
  readGames,
} from '../../tools/assignment/check/cases';
import type { Excerpt } from '../../tools/assignment/check/describe-failure';
import type { Report } from '../../tools/assignment/check/report';
import { shortestFailure } from '../../tools/assignment/check/shortest-failure';
import {
  type Judgement,
  linesOf,
  type Program,
  together,
} from '../../tools/assignment/check/verdict';
import { save } from '../../tools/support/files';
import { packaged } from '../../tools/support/package';
import { CHECK_OPTIONS, Checker, withOptionsEnded } from '../checker';
import type { Subcommand } from '../io';
import { subcommand } from '../options';

const USAGE = `Usage: node check.js [--level 1] [--case NAME] [--timeout SECONDS] [--json] COMMAND

It gives games to your program on its standard input, and checks what it prints.
COMMAND starts your program, as in: node check.js node dist/main.js`;

// A kit has a check.js, and so has each change.
const SCRIPT = process.argv[1] ?? '';
const FOLDER = basename(SCRIPT) === 'kit.js' ? packaged('..') : dirname(SCRIPT);

/** It has only the games in the files beside check.js, with their right results. */
class KitChecker extends Checker {
  readonly #stem = join(FOLDER, generatedFile(this.isLevelOne));
  readonly #games = existsSync(dirname(this.#stem)) ? readGames(this.#stem) : [];

  protected override cases(): Case[] {
    const name = generatedName({ ...KIT_GENERATION, games: this.#games.length });
    const generated: Case = { level: 'generated', name, examples: [together(this.#games)] };
    return [...namedCases(join(FOLDER, 'cases')), ...(this.#games.length > 0 ? [generated] : [])];
  }

  protected override shorten(program: Program, failure: Judgement): Promise<Judgement> {
    return shortestFailure(program, this.#games, failure);
  }

  protected override excerptOf({ input }: Judgement): Excerpt {
    return { title: 'Input', lines: linesOf(input), marks: new Map(), explanation: [] };
  }

  protected override tell(report: Report): void {
    super.tell(report);
    if (!report.firstFailure) return;
    const file = join(FOLDER, 'failing-game');
    save(`${file}.in`, report.firstFailure.input);
    save(`${file}.out`, report.firstFailure.expected.map((line) => `${line}\n`).join(''));
    this.io.print(
      `\nThe whole input is saved in ${relative('.', file)}.in, and its right output beside it.`,
    );
  }
}

const check = subcommand(
  { options: CHECK_OPTIONS, allowPositionals: true },
  ({ values, positionals }, io) => new KitChecker(values, io).run(positionals),
  USAGE,
);

export const run: Subcommand = (args, io) => check(withOptionsEnded(args, CHECK_OPTIONS), io);
