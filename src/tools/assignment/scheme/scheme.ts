export const POINTS = [0, 1, 2];
const MOST = Math.max(...POINTS);

/** A line's name, and what earns 0, 1 and 2. Code stands between backticks. */
export interface Wording {
  readonly name: string;
  readonly descriptors: readonly string[];
}

export interface RubricLine extends Wording {
  readonly weight: number;
  readonly lesson?: number;
  readonly ru?: Wording;
}

/** The points given for each line of a rubric, by the line's name. A blank line is missing. */
export type Points = ReadonlyMap<string, number>;

/** How a course makes a mark: the share of the results, in per cent, and the rubric of the design. */
export class Scheme {
  constructor(
    readonly results: number,
    readonly lines: readonly RubricLine[],
  ) {}

  get names(): string[] {
    return this.lines.map(({ name }) => name);
  }

  get most(): number {
    return this.earnedBy(new Map(this.names.map((name) => [name, MOST])));
  }

  get design(): number {
    return exact(100 - this.results);
  }

  get shares(): string {
    return this.results === 50
      ? 'Your results and your design each give half of your mark.'
      : `Your results give ${this.results}% of your mark, and your design gives ${this.design}%.`;
  }

  /** One line for the lecturer. */
  get summary(): string {
    return `The results give ${this.results}% of a mark, and the design gives ${this.design}%`;
  }

  /** Each says what this scheme has, and then what the other has. */
  differencesFrom(other: Scheme): string[] {
    const ofLines = [...new Set([...this.names, ...other.names])].flatMap((name) => {
      const [own, theirs] = [this, other].map(({ lines }) =>
        lines.find((one) => one.name === name),
      );
      if (own?.weight !== theirs?.weight)
        return `the weight of ${name} is ${own?.weight ?? 'missing'} against ${theirs?.weight ?? 'missing'}`;
      return JSON.stringify(own) === JSON.stringify(theirs) ? [] : `the texts of ${name} differ`;
    });
    const share = `the results give ${this.results}% against ${other.results}%`;
    return this.results === other.results ? ofLines : [share, ...ofLines];
  }

  earnedBy(points: Points): number {
    return exact(
      this.lines.reduce((sum, { name, weight }) => sum + weight * (points.get(name) ?? 0), 0),
    );
  }

  /** Both are out of 100, and so is the answer. */
  join(results: number, design: number): number {
    return exact((results * this.results + design * this.design) / 100);
  }

  /** Each line that has its points, with the words for them. */
  describe(points: Points): string[] {
    return this.lines.flatMap((line) => {
      const given = points.get(line.name);
      return given === undefined
        ? []
        : `${line.name} (weight ${line.weight}): ${given} of ${MOST}. ${wordsFor(line, given)}`;
    });
  }
}

export function wordsFor({ descriptors }: Wording, points: number): string {
  return descriptors[points]?.replaceAll('`', '') ?? '';
}

/** 0.1 + 0.2 is not quite 0.3, and 66.4999… would be rounded the wrong way. */
function exact(value: number): number {
  return Number(value.toFixed(9));
}
