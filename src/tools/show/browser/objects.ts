import type { FieldRow, ObjectState } from '../../classes/recorder/object-state';
import type { Picture } from '../../classes/recorder/pictures';
import { boxOf, drawArrows } from './arrows';
import { byId, element, fill, scrollTo } from './dom';
import { hasHeadings, ObjectLayout, type Room } from './object-layout';
import { callsKnownAt, memberOf, type Step } from './steps';
import type { Story } from './story';

// In units of the letters' size.
const [COLUMN_WIDTH, ROW_HEIGHT, MAX_COLUMNS] = [13, 1.25, 4];
const WIDTHS = { least: 18, most: 30 };

/** Draws the objects as they are at a step: a box for each, and an arrow for each field that holds one. */
export class ObjectView {
  readonly #story: Story;
  readonly #pictures: readonly Picture[];
  readonly #opened = new Set<string>();
  #layout: ObjectLayout | undefined;
  #step: Step | undefined;

  constructor(story: Story) {
    const later = story.turns.flatMap(({ moments }) => moments.map(({ picture }) => picture));
    this.#story = story;
    this.#pictures = story.first ? [story.first, ...later] : later;
    addEventListener('resize', () => {
      this.#layout = undefined;
      if (this.#step) this.draw(this.#step);
    });
    new ResizeObserver(drawArrows).observe(byId('boxes'));
  }

  draw(step: Step): void {
    this.#step = step;
    const picture = this.#pictureAt(step);
    if (!picture || !byId('objects').checkVisibility()) return;
    const layout = (this.#layout ??= this.#layOut());
    const [spots, states] = [layout.spotsIn(picture, this.#opened), layout.statesIn(picture)];
    // The name of the running method, and those of its parameters, would tell whose body runs.
    if (step.isQuestion) spots.delete('running');
    const boxes = [...spots].map(([label, { column, top, height }]) => {
      const state = states.find((one) => one.label === label);
      const drawRow = (
        { name, text, isArrow, inside }: FieldRow,
        isChanged: boolean,
      ): HTMLElement => {
        const isFolded = isArrow && !spots.has(text) && states.some((one) => one.label === text);
        const value = element(
          isFolded ? 'button' : 'span',
          'value',
          isArrow && state?.title ? `→ ${text}` : text,
        );
        if (isArrow) value.dataset.to = text;
        if (isFolded) value.onclick = () => this.#open(text, step);
        const kind = `field${inside ? ' item' : ''}${isChanged ? ' changed' : ''}`;
        return element('div', kind, element('span', 'key', name), value);
      };
      const isThis = picture.self === label && step.moment?.kind !== 'end';
      const title = element(
        'div',
        'title',
        element('span', '', state?.title ?? label),
        isThis ? element('b', '', 'this') : '',
      );
      // The first fields of a new object would tell whose constructor runs.
      const isSecret =
        isThis &&
        step.isQuestion &&
        step.call &&
        memberOf(this.#story, step.call)?.form === 'constructor';
      const fields =
        state && !isSecret
          ? fieldsOf(state, this.#earlier(state, picture, layout), step, drawRow)
          : [element('div', 'owner', 'not made yet')];
      const box = element(
        'div',
        `object${isThis ? ' active' : ''}${state?.title ? ' variables' : ''}`,
        title,
        ...fields,
      );
      box.dataset.label = label;
      box.style.gridArea = `${top + 1} / ${column + 1} / span ${height}`;
      return box;
    });
    fill('boxes', ...boxes);
    const counted = [...spots.keys()].filter((label) => /^(?!Object ).* \d+$/.test(label)).length;
    const leftOut = Math.max(
      picture.made - counted,
      states.filter((one) => !one.title && !spots.has(one.label)).length,
    );
    fill('left-out', leftOut > 0 ? `${leftOut} more ${leftOut === 1 ? 'is' : 'are'} left out` : '');
    drawArrows();
    byId('objects').scrollTop = 0;
    this.#bringIntoView(
      document.querySelector('.changed') ?? document.querySelector('.object.active'),
    );
  }

  #layOut(): ObjectLayout {
    const layout = new ObjectLayout(this.#story.states, this.#pictures, roomIn(byId('objects')));
    const shares = layout.widths.map((width) =>
      Math.min(Math.max(width, WIDTHS.least), WIDTHS.most),
    );
    byId('boxes').style.gridTemplateColumns = shares
      .map((share) => `minmax(0, ${share}fr)`)
      .join(' ');
    return layout;
  }

  #open(label: string, step: Step): void {
    this.#opened.add(label);
    this.draw(step);
    this.#bringIntoView(boxOf(label));
  }

  /** Only the panel is scrolled. In a narrow window, the page must stay where the reader has put it. */
  #bringIntoView(part: Element | null): void {
    const bottom = byId('objects').getBoundingClientRect().bottom;
    if (part && part.getBoundingClientRect().bottom > bottom) scrollTo('objects', part);
  }

  #pictureAt(step: Step): Picture | undefined {
    if (!step.moment) return this.#story.first;
    if (!step.isQuestion || step.call) return step.moment.picture;
    return step.turn?.moments[callsKnownAt(step).at(-1)?.begins ?? 0]?.picture;
  }

  /** The box as it was last seen before this picture. Variables are compared with the step before only. */
  #earlier(
    { label, title }: ObjectState,
    picture: Picture,
    layout: ObjectLayout,
  ): ObjectState | undefined {
    const now = this.#pictures.indexOf(picture);
    for (const before of this.#pictures.slice(title ? Math.max(now - 1, 0) : 0, now).reverse()) {
      const state = layout
        .statesIn(before)
        .find((one) => one.label === label && one.title === title);
      if (state) return state;
    }
    return undefined;
  }
}

function roomIn(panel: HTMLElement): Room {
  const letter = parseFloat(getComputedStyle(panel).fontSize);
  const columns = Math.floor(panel.clientWidth / (COLUMN_WIDTH * letter));
  const rows = Math.floor(panel.clientHeight / (ROW_HEIGHT * letter)) - 1;
  return { columns: Math.min(Math.max(columns, 1), MAX_COLUMNS), rows };
}

function fieldsOf(
  state: ObjectState,
  earlier: ObjectState | undefined,
  { isQuestion }: Step,
  drawRow: (row: FieldRow, isChanged: boolean) => HTMLElement,
): HTMLElement[] {
  return state.groups.flatMap(({ owner, rows }, at) => {
    const before = earlier?.groups[at]?.rows.map((row) => JSON.stringify(row)) ?? [];
    // A field that holds a function could be the answer.
    const shown = rows.filter(({ text }) => !isQuestion || text !== 'function');
    const heading = hasHeadings(state) && shown.length > 0 ? [element('div', 'owner', owner)] : [];
    return [
      ...heading,
      ...shown.map((row) =>
        drawRow(row, earlier !== undefined && !before.includes(JSON.stringify(row))),
      ),
    ];
  });
}
