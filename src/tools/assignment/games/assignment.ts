import type { Random } from '../../players/random';
import { PLAIN_RULES } from '../../replay/ruleset';
import { type Script, textOf } from '../../replay/script';
import { packaged } from '../../support/package';
import { type Case, DEFAULT_GENERATION, namedCases } from '../check/cases';
import type { Example } from '../check/verdict';
import { generateGame, generateLevelOneGame } from './generate';

/** Some games as one input, with the output that these rules give for it. */
export function exampleOf(scripts: readonly Script[], rules = PLAIN_RULES): Example {
  const finished = scripts.map((script) => rules.play(script)).filter(({ isOver }) => isOver);
  return {
    input: scripts.map((script) => `${textOf(script)}\n`).join(''),
    output: finished.map(({ result }) => `${result}\n`).join(''),
  };
}

/** What is set, and what an answer is tried on. */
export class Assignment {
  /** What each level's named cases and unseen games are worth. */
  readonly points = { named: 15, unseen: 35 };
  readonly gamesToCheck = DEFAULT_GENERATION.games;

  constructor(
    readonly rules = PLAIN_RULES,
    /** The name of its change, if it has one. */
    readonly name = '',
  ) {}

  cases(): Case[] {
    return namedCases(packaged('docs/cases'));
  }

  generate(random: Random, isLevelOne: boolean): Script {
    return isLevelOne ? generateLevelOneGame(random) : generateGame(random);
  }
}
