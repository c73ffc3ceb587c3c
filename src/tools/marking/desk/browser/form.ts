import { byId, element, fill } from '../../../show/browser/dom';
import { ask, type Outbox, tell, troubleOf } from './outbox';
import { CONFIRM, type Standing } from './protocol';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Keeps one student's fields on the page and in the files the same. */
export class Form {
  readonly #outbox: Outbox;
  readonly #about: Record<string, string>;
  /** For each field, the value in the file that what is on the screen began from. */
  readonly #known = new Map<string, string>();
  #summary = '';
  #changes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(outbox: Outbox) {
    const { student = '', work = '', standing = '' } = byId('paper').dataset;
    this.#outbox = outbox;
    this.#about = { student, work };
    this.#draw(standing);
  }

  /** It is kept at once. A text is sent only after a `pause` in the typing, in milliseconds. */
  change(field: string, value: string, pause = 0): void {
    const code = document.getElementById(field)?.querySelector('code')?.textContent ?? '';
    const was = this.#known.get(field) ?? '';
    this.#changes++;
    this.#outbox.add(new URLSearchParams({ ...this.#about, field, value, was, code }));
    if (field !== CONFIRM) this.#show(field, value);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.refresh(), pause);
  }

  /** The server has saved a change. */
  took(change: URLSearchParams): void {
    this.#changes++;
    if (change.get('student') === this.#about.student)
      this.#known.set(change.get('field') ?? '', change.get('value') ?? '');
  }

  async refresh(): Promise<void> {
    await this.#outbox.send();
    const changes = this.#changes;
    try {
      const json = await ask(`standing?${new URLSearchParams(this.#about)}`);
      // An answer that a change has overtaken is out of date.
      if (changes === this.#changes) this.#draw(json);
      if (byId('saved').textContent.startsWith('Trouble')) tell('', false);
    } catch (error) {
      if (this.#outbox.waiting().length === 0) tell(`Trouble: ${troubleOf(error)}`, true);
    }
  }

  /** The box for the remark on a line. A line that the work no longer has gets one above the source. */
  remarkBox(place: string): TextField {
    const known = textFieldOf(place);
    if (known) return known;
    const box = Object.assign(document.createElement('input'), {
      name: place,
      placeholder: 'a remark; ↓ offers those that you have used',
      ariaLabel: `remark on ${place}`,
    });
    box.setAttribute('list', 'phrases');
    const line = document.getElementById(place);
    if (line) line.after(element('div', 'remark', box));
    else byId('strays').append(element('div', 'remark', place, box));
    return box;
  }

  #draw(json: string): void {
    const standing: unknown = JSON.parse(json);
    if (!isStanding(standing)) return;
    const waiting = this.#outbox
      .waiting()
      .filter((change) => change.get('student') === this.#about.student);
    const unsaved = new Map(
      waiting.map((change) => [change.get('field') ?? '', change.get('value') ?? '']),
    );
    for (const field of new Set([
      ...this.#known.keys(),
      ...Object.keys(standing.fields),
      ...unsaved.keys(),
    ])) {
      const box = textFieldOf(field);
      const isBeingTyped = box === document.activeElement && document.hasFocus();
      if (isBeingTyped || field === CONFIRM) continue;
      if (!unsaved.has(field)) this.#known.set(field, standing.fields[field] ?? '');
      this.#show(field, unsaved.get(field) ?? standing.fields[field] ?? '');
    }
    // Drawing the same thing again would take the focus from a button, or close a list.
    if (this.#summary !== standing.summary) byId('summary').innerHTML = standing.summary;
    const isChoosing = document.activeElement?.hasAttribute('list');
    if (!isChoosing) fill('phrases', ...standing.phrases.map((phrase) => new Option(phrase)));
    this.#summary = standing.summary;
  }

  #show(field: string, value: string): void {
    for (const button of document.querySelectorAll<HTMLElement>(
      `.rubric [data-field="${CSS.escape(field)}"]`,
    )) {
      button.ariaPressed = String(parseFloat(value) === Number(button.dataset.value));
    }
    const isRemark = /:\d+$/.test(field);
    const box = isRemark && value ? this.remarkBox(field) : textFieldOf(field);
    if (box && box.value !== value) box.value = value;
    if (isRemark && !value && box !== document.activeElement) box?.parentElement?.remove();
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
