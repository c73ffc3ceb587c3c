import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { namesIn } from '../../support/files';
import type { Example } from './verdict';

const LEVELS = [
  { level: 'level 1', folder: 'level-1' },
  { level: 'level 2', folder: 'level-2' },
  { level: 'change', folder: '.' },
] as const;

export const DEFAULT_GENERATION = { games: 2000, seed: 1 };
export const KIT_GENERATION = { games: 400, seed: 1 };

/** A case is passed when all its examples are. Each example gets a run of its own. */
export interface Case {
  readonly level: (typeof LEVELS)[number]['level'] | 'generated';
  readonly name: string;
  readonly examples: Iterable<Example>;
}

export interface NamedExample extends Example {
  readonly name: string;
}

/** The cases in a folder, basic rules first. Those of a change stand in the folder itself. */
export function namedCases(root: string): Case[] {
  const cases = LEVELS.flatMap(({ level, folder }) =>
    examplesIn(join(root, folder)).map((example) => ({
      level,
      name: example.name,
      examples: [example],
    })),
  );
  if (cases.length === 0) throw new Error(`${root} holds no case`);
  return cases;
}

/** The .in and .out pairs in a folder. */
function examplesIn(folder: string): NamedExample[] {
  return namesIn(folder)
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
