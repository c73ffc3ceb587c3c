import { readPackaged } from '../../support/package';

export interface RubricLine {
  readonly name: string;
  readonly weight: number;
  /** What earns 0, 1 and 2. */
  readonly descriptors: readonly string[];
}

export const POINTS = [0, 1, 2];
const MOST = Math.max(...POINTS);

/** The points given for each line of a rubric, by the line's name. A blank line is missing. */
export type Points = ReadonlyMap<string, number>;

/** The lines by which a design is marked. */
export class Rubric {
  /** The rubric that students read, in the assignment. */
  static ofAssignment(): Rubric {
    const [, section = ''] = readPackaged('docs/assignment.md').split('## The rubric');
    const lines = section.split('\n').flatMap((row) => {
      const [, name = '', weight = '', ...texts] = row
        .split('|')
        .map((cell) => cell.trim().replaceAll('`', ''));
      return /^\d$/.test(weight)
        ? { name, weight: Number(weight), descriptors: texts.slice(0, POINTS.length) }
        : [];
    });
    return new Rubric(lines);
  }

  constructor(readonly lines: readonly RubricLine[]) {}

  get names(): string[] {
    return this.lines.map(({ name }) => name);
  }

  get most(): number {
    return this.lines.reduce((sum, { weight }) => sum + weight * MOST, 0);
  }

  earnedBy(points: Points): number {
    return this.lines.reduce((sum, { name, weight }) => sum + weight * (points.get(name) ?? 0), 0);
  }

  /** Each line that has its points, with the words for them. */
  describe(points: Points): string[] {
    return this.lines.flatMap(({ name, weight, descriptors }) => {
      const given = points.get(name);
      return given === undefined
        ? []
        : `${name} (weight ${weight}): ${given} of ${MOST}. ${descriptors[given]}`;
    });
  }
}
