// Where each box stands at each step. A box keeps its place for as long as it is drawn.
import type { ObjectState, Picture } from '../../classes/recorder/pictures';

// Of more than a dozen boxes, only the nearest few are open.
const [DOZEN, NEAREST] = [12, 9];
/** How many rows are in view, by the number of columns. Fewer columns have larger letters. */
const ROWS = new Map([
  [3, 21],
  [4, 25],
]);

export interface Spot {
  readonly column: number;
  readonly top: number;
  /** Room for the most rows that the object ever has. */
  readonly height: number;
}

export class ObjectLayout {
  readonly columns: number;
  readonly #states: readonly ObjectState[];
  readonly #heights = new Map<string, number>();
  /** The objects that are ever in a field. */
  readonly #held: ReadonlySet<string>;
  readonly #spots = new Map<Picture, Map<string, Spot>>();

  /** The `pictures` are in the order of the story. */
  constructor(states: readonly ObjectState[], pictures: readonly Picture[]) {
    this.#states = states;
    this.#held = new Set(states.flatMap(targetsOf));
    for (const state of states)
      this.#heights.set(
        state.label,
        Math.max(this.#heights.get(state.label) ?? 0, heightOf(state)),
      );
    this.columns = pictures.some(({ boxes }) => boxes.length > 6) ? 4 : 3;
    const lastSpots = new Map<string, Spot>();
    let previous = new Map<string, Spot>();
    for (const picture of pictures) {
      const labels = this.#labelsIn(picture).slice(
        0,
        picture.boxes.length > DOZEN ? NEAREST : DOZEN,
      );
      const spots = new Map([...previous].filter(([label]) => labels.includes(label)));
      this.#place(labels, picture, spots, lastSpots);
      for (const [label, spot] of spots) lastSpots.set(label, spot);
      this.#spots.set(picture, (previous = spots));
    }
  }

  /** The boxes that the reader has `opened` get what room is left. */
  spotsIn(picture: Picture, opened: ReadonlySet<string>): Map<string, Spot> {
    const spots = new Map(this.#spots.get(picture));
    const known = this.#labelsIn(picture);
    this.#place(
      [...opened].filter((label) => known.includes(label)),
      picture,
      spots,
      new Map(),
    );
    return spots;
  }

  statesIn({ boxes }: Picture): ObjectState[] {
    return boxes.flatMap((index) => this.#states[index] ?? []);
  }

  #labelsIn(picture: Picture): string[] {
    const isUnmade = picture.self !== '' && this.#heights.has(picture.self);
    return [
      ...new Set([
        ...(isUnmade ? [picture.self] : []),
        ...this.statesIn(picture).map(({ label }) => label),
      ]),
    ];
  }

  /** A box stands to the right of one that holds it, so that most arrows run one way. */
  #place(
    labels: readonly string[],
    picture: Picture,
    spots: Map<string, Spot>,
    lastSpots: ReadonlyMap<string, Spot>,
  ): void {
    const states = this.statesIn(picture).filter(
      ({ label }) => labels.includes(label) || spots.has(label),
    );
    const holdersOf = (label: string): string[] =>
      states
        .filter((one) => one.label !== label && targetsOf(one).includes(label))
        .map((one) => one.label);
    const seen = new Set<string>();
    const place = (label: string): void => {
      if (spots.has(label) || seen.has(label)) return;
      seen.add(label);
      const holders = holdersOf(label);
      holders.forEach(place);
      const after = holders.map((holder) => (spots.get(holder)?.column ?? -1) + 1);
      const wanted = after.length > 0 ? Math.max(...after) : this.#held.has(label) ? 1 : 0;
      spots.set(
        label,
        this.#freeSpot(
          label,
          Math.min(wanted, this.columns - 1),
          [...spots.values()],
          lastSpots.get(label),
        ),
      );
    };
    labels.forEach(place);
  }

  #freeSpot(label: string, wanted: number, taken: readonly Spot[], last: Spot | undefined): Spot {
    const height = this.#heights.get(label) ?? 2;
    const isFree = ({ column, top }: Spot): boolean =>
      taken.every(
        (one) => one.column !== column || one.top + one.height < top || top + height < one.top,
      );
    const tops = [0, ...taken.map((one) => one.top + one.height + 1)];
    const cost = ({ column, top }: Spot): number =>
      1000 * Math.max(top + height - (ROWS.get(this.columns) ?? 0), 0) +
      30 * Math.abs(column - wanted) +
      top;
    const choices = Array.from({ length: this.columns }, (_, column) =>
      tops.map((top) => ({ column, top, height })),
    );
    const best = choices
      .flat()
      .filter(isFree)
      .reduce((one, other) => (cost(other) < cost(one) ? other : one));
    return last && isFree(last) ? last : best;
  }
}

/** The only class of an object needs no heading. */
export function hasHeadings({ groups }: ObjectState): boolean {
  return groups.length > 1;
}

function targetsOf({ groups }: ObjectState): string[] {
  return groups.flatMap(({ rows }) => rows.flatMap(({ isArrow, text }) => (isArrow ? text : [])));
}

function heightOf(state: ObjectState): number {
  const rows = state.groups.map(
    ({ rows }) => rows.length + (rows.length > 0 && hasHeadings(state) ? 1 : 0),
  );
  return (
    1 +
    Math.max(
      rows.reduce((sum, more) => sum + more, 0),
      1,
    )
  );
}
