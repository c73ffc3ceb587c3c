import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const LEVELS = ['level 1', 'level 2'] as const;

export interface NamedCase {
  readonly level: (typeof LEVELS)[number];
  readonly name: string;
  readonly input: string;
  readonly output: string;
}

/** The .in and .out pairs in docs/cases, basic rules first. */
export function namedCases(): NamedCase[] {
  return LEVELS.flatMap((level) => {
    const folder = join(__dirname, '../../../docs/cases', level.replace(' ', '-'));
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    return readdirSync(folder)
      .filter((file) => file.endsWith('.in'))
      .sort()
      .map((file) => basename(file, '.in'))
      .map((name) => ({ level, name, input: read(`${name}.in`), output: read(`${name}.out`) }));
  });
}
