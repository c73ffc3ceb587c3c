import { byId, element } from '../../../show/browser/dom';
import { ask, type Outbox, tell, troubleOf } from './outbox';
import { REMARK_BOX, type Standing } from './protocol';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Keeps one student's fields on the page and in the record the same. */
export class Form {
  /** Whose work the page shows, as a request says it. */
  readonly about: Record<string, string>;
  readonly #outbox: Outbox;
  /** For each field, the value that the lecturer saw before typing in it. */
  readonly #known = new Map<string, string>();
  readonly #drawn = new Map<string, string>();
  #typedIn = '';
  #changes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(outbox: Outbox) {
    const { student = '', work = '', standing = '' } = byId('paper').dataset;
    this.#outbox = outbox;
    this.about = { student, work };
    this.#draw(standing);
  }

  /** It is kept at once. A text is sent only after a `pause` in the typing, in milliseconds. */
  change(
    field: string,
    value: string,
    { pause = 0, was = this.#known.get(field) ?? '' } = {},
  ): void {
    const code = document.getElementById(field)?.querySelector('code')?.textContent ?? '';
    this.#changes++;
    this.#typedIn = field;
    this.#outbox.add(new URLSearchParams({ ...this.about, field, value, was, code }));
    this.#show(field, value);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.refresh(), pause);
  }

  /** The server has saved a change. */
  took(change: URLSearchParams): void {
    this.#changes++;
    if (change.get('student') === this.about.student)
      this.#known.set(change.get('field') ?? '', change.get('value') ?? '');
  }

  async refresh(): Promise<void> {
    try {
      await this.#redraw();
      if (byId('saved').textContent.startsWith('Trouble')) tell('', false);
    } catch (error) {
      if (this.#outbox.waiting().size === 0) tell(`Trouble: ${troubleOf(error)}`, true);
    }
  }

  /** It ends once the page shows every change that was made. It throws if one is not saved. */
  async catchUp(): Promise<void> {
    if (!(await this.#redraw())) return this.catchUp();
    if (this.#outbox.waiting().size > 0) throw new Error('your last change is not saved yet.');
  }

  /** Another page is taking this one's place. */
  close(): void {
    this.#isClosed = true;
  }

  /** The box for the remark on a line. A line that is not drawn gets one above the source. */
  remarkBox(place: string): TextField {
    const known = textFieldOf(place);
    if (known) return known;
    const box = Object.assign(document.createElement('textarea'), {
      name: place,
      rows: 1,
      placeholder: 'a remark; ↓ offers those that you have used',
      ariaLabel: `remark on ${place}`,
    });
    const line = document.getElementById(place);
    if (line) line.after(element('div', 'remark', box));
    else byId('strays').append(element('div', 'remark', element('small', '', place), box));
    return box;
  }

  /** Returns false if a change has overtaken the answer, which is then out of date. */
  async #redraw(): Promise<boolean> {
    await this.#outbox.send();
    const changes = this.#changes;
    const json = await ask(`standing?${new URLSearchParams(this.about)}`);
    if (changes === this.#changes && !this.#isClosed) this.#draw(json);
    return changes === this.#changes;
  }

  #draw(json: string): void {
    const standing: unknown = JSON.parse(json);
    if (!isStanding(standing)) return;
    const unsaved = new Map<string, string>();
    for (const change of this.#outbox.waiting().values())
      if (change.get('student') === this.about.student && change.get('work') === this.about.work)
        unsaved.set(change.get('field') ?? '', change.get('value') ?? '');
    const fields = [...this.#known.keys(), ...Object.keys(standing.fields), ...unsaved.keys()];
    for (const field of new Set(fields)) {
      const isBeingTyped = field === this.#typedIn && textFieldOf(field) === document.activeElement;
      if (isBeingTyped && document.hasFocus()) continue;
      const value = unsaved.get(field) ?? standing.fields[field] ?? '';
      if (!unsaved.has(field) || !this.#known.has(field))
        this.#known.set(field, unsaved.get(field) ?? standing.disputes[field] ?? value);
      this.#show(field, value);
    }
    const lines = [...document.querySelectorAll('.rubric')].map(({ ariaLabel }) => ariaLabel);
    if (lines.join() !== standing.lines.join())
      tell('The scheme has changed. Reload the page.', true);
    // Drawing the same thing again would take the focus from a button.
    for (const id of ['summary', 'apart'] as const) {
      if (this.#drawn.get(id) !== standing[id]) byId(id).innerHTML = standing[id];
      this.#drawn.set(id, standing[id]);
    }
  }

  #show(field: string, value: string): void {
    const buttons = `.rubric [data-field="${CSS.escape(field)}"]`;
    for (const button of document.querySelectorAll<HTMLElement>(buttons))
      button.ariaPressed = String(parseFloat(value) === Number(button.dataset.value));
    const isRemark = REMARK_BOX.test(field);
    const box = isRemark && value ? this.remarkBox(field) : textFieldOf(field);
    if (box && box.value !== value) box.value = value;
    if (!isRemark || !box?.parentElement) return;
    // The style sheet makes the box as high as this hidden copy of its text.
    box.parentElement.dataset.text = value;
    if (!value && box !== document.activeElement) box.parentElement.remove();
  }
}

export function isTextField(target: unknown): target is TextField {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function textFieldOf(field: string): TextField | undefined {
  return [...document.getElementsByName(field)].find(isTextField);
}

function isStanding(value: unknown): value is Standing {
  return typeof value === 'object' && value !== null && 'fields' in value;
}
