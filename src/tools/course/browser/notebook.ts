import { fieldOf } from '../../support/fields';

const PREFIX = 'hanabi course ';
const FORMAT = 'hanabi course 1';

/** The student's edits and progress. An entry that this page does not know is kept, since another page may. */
export class Notebook extends EventTarget {
  readonly #entries = new Map<string, string>();
  /** False once the browser has refused to store something. */
  isStored = true;

  constructor() {
    super();
    this.#tryStoring(() => {
      for (const key of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX)))
        this.#entries.set(key.slice(PREFIX.length), localStorage.getItem(key) ?? '');
      localStorage.setItem(FORMAT.replaceAll(' ', '-'), '');
    });
    // Another tab has written something.
    addEventListener('storage', ({ key, newValue }) => {
      if (key?.startsWith(PREFIX)) this.#note(key.slice(PREFIX.length), newValue ?? undefined);
    });
  }

  get names(): string[] {
    return [...this.#entries.keys()];
  }

  get(name: string): string | undefined {
    return this.#entries.get(name);
  }

  /** Without a `text`, the entry goes. */
  set(name: string, text?: string): void {
    if (this.get(name) === text) return;
    this.#tryStoring(() =>
      text === undefined
        ? localStorage.removeItem(PREFIX + name)
        : localStorage.setItem(PREFIX + name, text),
    );
    this.#note(name, text);
  }

  /** Calls the listener now, and after every change. */
  watch(listener: () => void): void {
    this.addEventListener('change', listener);
    listener();
  }

  toFile(): string {
    return JSON.stringify({ format: FORMAT, work: Object.fromEntries(this.#entries) }, null, 2);
  }

  /** Takes all of a file, or nothing. `mayReplace` is asked about the entries that would be lost. */
  load(json: string, mayReplace: (names: string[]) => boolean): string {
    const entries = entriesIn(json);
    if (!entries) return 'This is no file of saved work, or it is damaged. Nothing has changed.';
    const clashes = entries.filter(([name, text]) => (this.get(name) ?? text) !== text);
    if (clashes.length > 0 && !mayReplace(clashes.map(([name]) => name)))
      return 'Nothing has changed.';
    for (const [name, text] of entries) this.set(name, text);
    return 'Your work is loaded.';
  }

  #note(name: string, text: string | undefined): void {
    if (text === undefined) this.#entries.delete(name);
    else this.#entries.set(name, text);
    this.dispatchEvent(new Event('change'));
  }

  #tryStoring(action: () => void): void {
    try {
      action();
    } catch {
      this.isStored = false;
    }
  }
}

function entriesIn(json: string): [string, string][] | undefined {
  try {
    const saved: unknown = JSON.parse(json);
    const work = fieldOf(saved, 'work');
    if (fieldOf(saved, 'format') !== FORMAT || typeof work !== 'object' || !work) return undefined;
    const entries: [string, unknown][] = Object.entries(work);
    return entries.every((entry): entry is [string, string] => typeof entry[1] === 'string')
      ? entries
      : undefined;
  } catch {
    return undefined;
  }
}
