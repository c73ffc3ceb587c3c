import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Example } from './verdict';

const LEVELS = ['level 1', 'level 2'] as const;

export const DEFAULT_GENERATION = { games: 2000, seed: 1 };
export const KIT_GENERATION = { games: 400, seed: 1 };

/** A case is passed when all its examples are. Each example gets a run of its own. */
export interface Case {
  readonly level: (typeof LEVELS)[number] | 'generated';
  readonly name: string;
  readonly examples: Iterable<Example>;
}

export interface NamedExample extends Example {
  readonly name: string;
}

/** The cases in the folders level-1 and level-2 of a folder, basic rules first. */
export function namedCases(folder: string): Case[] {
  return LEVELS.flatMap((level) =>
    examplesIn(join(folder, level.replace(' ', '-'))).map((example) => ({
      level,
      name: example.name,
      examples: [example],
    })),
  );
}

/** The .in and .out pairs in a folder. */
function examplesIn(folder: string): NamedExample[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.in'))
    .sort()
    .map((file) => basename(file, '.in'))
    .map((name) => ({
      name,
      input: read(join(folder, `${name}.in`)),
      output: read(join(folder, `${name}.out`)),
    }));
}

export function labelOf({ level, name }: Pick<Case, 'level' | 'name'>): string {
  return `${level}: ${name}`;
}

export function generatedName({ games, seed }: { games: number; seed: number }): string {
  return `${games} games from seed ${seed}`;
}

/** Where a kit keeps its generated games, without the ending. */
export function generatedFile(isLevelOne: boolean): string {
  return isLevelOne ? 'cases/generated-level-1/games' : 'cases/generated/games';
}

/** A kit's generated games. The .games file has a line for each: its result, or nothing. */
export function readGames(stem: string): Example[] {
  const results = read(`${stem}.games`).split('\n');
  return read(`${stem}.in`)
    .split(/^(?=Start)/m)
    .map((input, game) => ({ input, output: results[game] ? `${results[game]}\n` : '' }));
}

function read(file: string): string {
  return readFileSync(file, 'utf8').replaceAll('\r', '');
}
