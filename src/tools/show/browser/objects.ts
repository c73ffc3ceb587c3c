import type { FieldRow, ObjectState, Picture } from '../../classes/recorder/pictures';
import { boxOf, drawArrows } from './arrows';
import { byId, element, fill } from './dom';
import { hasHeadings, ObjectLayout, type Spot } from './object-layout';
import { callsKnownAt, endedAt, labelAsWritten, memberOf, type Step } from './steps';
import type { PageCall, Story, Turn } from './story';

/** Draws the objects as they are at a step: a box for each, and an arrow for each field that holds one. */
export class ObjectView {
  readonly #story: Story;
  readonly #pictures: readonly Picture[];
  readonly #layout: ObjectLayout;
  readonly #opened = new Set<string>();

  constructor(story: Story) {
    const during = story.turns.flatMap((turn) => [
      ...turn.calls.map(({ before }) => before),
      endOf(turn, story),
    ]);
    this.#story = story;
    this.#pictures = [story.first, ...during, story.last].filter(
      (picture) => picture !== undefined,
    );
    this.#layout = new ObjectLayout(story.states, this.#pictures);
    byId('objects').style.setProperty('--columns', String(this.#layout.columns));
    new ResizeObserver(drawArrows).observe(byId('objects'));
  }

  draw(step: Step, ask: boolean): void {
    fill('running', ...this.#describeCalls(step, ask));
    const picture = this.#pictureAt(step);
    const spots = picture ? this.#layout.spotsIn(picture, this.#opened) : new Map<string, Spot>();
    const states = picture ? this.#layout.statesIn(picture) : [];
    const drawRow = (row: FieldRow, isChanged: boolean): HTMLElement => {
      const isFolded =
        row.isArrow && !spots.has(row.text) && states.some(({ label }) => label === row.text);
      const value = element(isFolded ? 'button' : 'span', 'value', row.text);
      if (row.isArrow) value.dataset.to = row.text;
      if (isFolded) value.onclick = () => this.#open(row.text, step, ask);
      const line = element(
        'div',
        `field${row.inside ? ' item' : ''}${isChanged ? ' changed' : ''}`,
        element('span', 'key', row.name),
        value,
      );
      line.title = `${row.name}: ${row.text}`;
      return line;
    };
    const boxes = [...spots].map(([label, { column, top, height }]) => {
      const state = states.find((one) => one.label === label);
      const isThis = step.call !== undefined && picture?.self === label;
      const title = element('div', 'title', label, isThis ? element('b', '', 'this') : '');
      // The first fields of a new object would tell whose constructor runs.
      const isSecret =
        isThis && step.isQuestion && memberOf(this.#story, step.call)?.form === 'constructor';
      const fields =
        state && picture && !isSecret
          ? fieldsOf(state, this.#earlier(label, picture), step, drawRow)
          : [element('div', 'owner', 'not made yet')];
      const box = element('div', isThis ? 'object active' : 'object', title, ...fields);
      box.dataset.label = label;
      box.style.gridArea = `${top + 1} / ${column + 1} / span ${height}`;
      return box;
    });
    fill('boxes', ...boxes);
    const counted = [...spots.keys()].filter(
      (label) => !/^(Object \d+|class .*)$/.test(label),
    ).length;
    const leftOut = Math.max((picture?.made ?? 0) - counted, states.length - spots.size);
    const none = step.turn
      ? 'The objects were not recorded at this step.'
      : 'No object has been made yet.';
    fill(
      'left-out',
      picture
        ? leftOut > 0
          ? `${leftOut} more ${leftOut === 1 ? 'is' : 'are'} left out`
          : ''
        : none,
    );
    drawArrows();
    document.querySelector('.object.active')?.scrollIntoView({ block: 'nearest' });
  }

  #open(label: string, step: Step, ask: boolean): void {
    this.#opened.add(label);
    this.draw(step, ask);
    boxOf(label)?.scrollIntoView({ block: 'nearest' });
  }

  #pictureAt(step: Step): Picture | undefined {
    const { turns, first, last } = this.#story;
    if (!step.turn) return turns.length > 0 ? first : (first ?? last);
    if (step.call) return step.call.before;
    return step.isQuestion ? callsKnownAt(step).at(-1)?.before : endOf(step.turn, this.#story);
  }

  /** The object as it was last seen before this picture. */
  #earlier(label: string, picture: Picture): ObjectState | undefined {
    for (let at = this.#pictures.indexOf(picture) - 1; at >= 0; at--) {
      const other = this.#pictures[at];
      const state = other && this.#layout.statesIn(other).find((one) => one.label === label);
      if (state) return state;
      if (other?.self === label) return { label, groups: [] };
    }
    return undefined;
  }

  /** The call that has just ended, with its result, and the one that begins, with its arguments. */
  #describeCalls(step: Step, ask: boolean): HTMLElement[] {
    const story = this.#story;
    const earlier = step.index > 0 ? endedAt({ ...step, index: step.index - 1 }) : [];
    const ended = endedAt(step).flatMap((at) =>
      earlier.includes(at) ? [] : (step.turn?.calls[at] ?? []),
    );
    const nameOf = (call: PageCall): string => (ask ? labelAsWritten(story, call) : call.label);
    const results = ended.flatMap((call) =>
      call.result ? `${nameOf(call)} returned ${call.result}` : [],
    );
    const { call, isQuestion } = step;
    // The names of the parameters could tell whose body runs.
    const names = call && !isQuestion ? (memberOf(story, call)?.parameters ?? []) : [];
    const args = call?.args.map((text, at) => (names[at] ? `${names[at]} = ${text}` : text));
    const isAccessor = call && memberOf(story, call)?.form === 'accessor';
    const running = call ? nameOf(call) + (isAccessor ? call.given : `(${args?.join(', ')})`) : '';
    return [
      element('code', 'returned', results.reverse().join('; ')),
      element('code', 'called', running),
    ];
  }
}

/** A program may change its objects after its last call. */
function endOf(turn: Turn, { turns, last }: Story): Picture | undefined {
  const after = turn.calls.findLast(({ depth }) => depth === 0)?.after;
  return turn === turns.at(-1) ? (last ?? after) : after;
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
