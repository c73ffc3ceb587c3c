// Where each box stands at each step. A box keeps its place for as long as it is drawn.
import type { ObjectState } from '../../classes/recorder/object-state';
import type { Picture } from '../../classes/recorder/pictures';

/** How many columns of boxes, and rows of text, are in view. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

export interface Spot {
  readonly column: number;
  readonly top: number;
  /** Room for the most rows that the object ever has. */
  readonly height: number;
}

export class ObjectLayout {
  readonly #states: readonly ObjectState[];
  readonly #heights = new Map<string, number>();
  /** The objects that are ever in a field. */
  readonly #held: ReadonlySet<string>;
  readonly #spots = new Map<Picture, Map<string, Spot>>();

  /** The `pictures` are in the order of the story. */
  constructor(
    states: readonly ObjectState[],
    pictures: readonly Picture[],
    readonly room: Room,
  ) {
    this.#states = states;
    this.#held = new Set(states.flatMap(targetsOf));
    for (const state of states)
      this.#heights.set(
        state.label,
        Math.max(this.#heights.get(state.label) ?? 0, heightOf(state)),
      );
    const lastSpots = new Map<string, Spot>();
    let previous = new Map<string, Spot>();
    for (const picture of pictures) {
      const labels = this.#openIn(picture);
      const spots = new Map([...previous].filter(([label]) => labels.includes(label)));
      this.#place(labels, picture, spots, lastSpots);
      for (const [label, spot] of spots) lastSpots.set(label, spot);
      this.#spots.set(picture, (previous = spots));
    }
  }

  /** The boxes that the reader has `opened` get what room is left. */
  spotsIn(picture: Picture, opened: ReadonlySet<string>): Map<string, Spot> {
    const spots = new Map(this.#spots.get(picture));
    const known = this.statesIn(picture).map(({ label }) => label);
    this.#place(
      [...opened].filter((label) => known.includes(label)),
      picture,
      spots,
      new Map(),
    );
    return spots;
  }

  /** For each column, how many letters its longest row ever has. */
  get widths(): number[] {
    const columns = new Map<string, Set<number>>();
    for (const spots of this.#spots.values())
      for (const [label, { column }] of spots)
        columns.set(label, (columns.get(label) ?? new Set<number>()).add(column));
    const widths = Array.from({ length: this.room.columns }, () => 0);
    for (const state of this.#states)
      for (const column of columns.get(state.label) ?? [])
        widths[column] = Math.max(widths[column] ?? 0, widthOf(state));
    return widths;
  }

  statesIn({ boxes, folded }: Picture): ObjectState[] {
    return [...boxes, ...folded].flatMap((index) => this.#states[index] ?? []);
  }

  #openIn({ self, boxes }: Picture): string[] {
    const labels = boxes.flatMap((index) => this.#states[index]?.label ?? []);
    return this.#heights.has(self) && !labels.includes(self) ? [...labels, self] : labels;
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
        .filter((one) => !one.title && one.label !== label && targetsOf(one).includes(label))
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
          Math.min(wanted, this.room.columns - 1),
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
      1000 * Math.max(top + height - this.room.rows, 0) + 30 * Math.abs(column - wanted) + top;
    const choices = Array.from({ length: this.room.columns }, (_, column) =>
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

function widthOf({ label, title = label, groups }: ObjectState): number {
  const rows = groups.flatMap(({ rows }) => rows.map(({ name, text }) => `${name} → ${text}`));
  return Math.max(...[`${title} this`, ...rows].map(({ length }) => length));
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
