import { byId, fill } from '../../../show/browser/dom';
import { SAVED } from './protocol';

const KEPT = 'What you typed is kept in this browser, and is saved as soon as it can be.';

/** The changes that the server has not taken yet. They outlive a reload, and the server itself. */
export class Outbox {
  readonly #prefix: string;
  readonly #onTaken: (change: URLSearchParams) => void;
  /** Every tab sends all the changes, so each names its own and numbers them. */
  readonly #page = crypto.randomUUID();
  #step = 0;
  #sending = Promise.resolve();

  constructor(folder: string, onTaken: (change: URLSearchParams) => void) {
    this.#prefix = `hanabi desk ${folder} `;
    this.#onTaken = onTaken;
  }

  /** By their keys in the browser's storage, the oldest first. */
  waiting(): Map<string, URLSearchParams> {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    const changes = keys
      .sort()
      .map((key) => [key, new URLSearchParams(localStorage.getItem(key) ?? '')] as const);
    return new Map(changes.filter(([, change]) => change.has('field')));
  }

  /** It replaces this page's waiting change of the same field. */
  add(change: URLSearchParams): void {
    this.#step = Math.max(this.#step + 1, Date.now());
    change.set('page', this.#page);
    change.set('step', String(this.#step));
    const earlier = this.waiting();
    localStorage.setItem(`${this.#prefix}${this.#step} ${this.#page}`, String(change));
    for (const [key, other] of earlier)
      if (['page', 'student', 'field'].every((name) => other.get(name) === change.get(name)))
        localStorage.removeItem(key);
    if (!byId('saved').className) fill('saved', 'Saving…');
  }

  /** Sends all that waits, one change at a time. */
  send(): Promise<void> {
    return (this.#sending = this.#sending.then(async () => {
      let trouble: string | undefined;
      for (const [key, change] of this.waiting()) {
        await this.#sendOne(key, change).catch((error: unknown) => (trouble = troubleOf(error)));
      }
      if (trouble) tell(`Not saved: ${trouble} ${KEPT}`, true);
      else if (this.waiting().size === 0 && isWaitingShown()) tell(SAVED, false);
    }));
  }

  async #sendOne(key: string, change: URLSearchParams): Promise<void> {
    const answer = await ask('change', { method: 'POST', body: change });
    localStorage.removeItem(key);
    if (answer === SAVED) this.#onTaken(change);
    if (answer !== SAVED || this.waiting().size === 0) tell(answer, answer !== SAVED);
  }
}

/** Another tab may have sent what this one says is waiting. */
function isWaitingShown(): boolean {
  const { textContent } = byId('saved');
  return textContent === 'Saving…' || textContent.endsWith(KEPT);
}

export async function ask(address: string, request?: RequestInit): Promise<string> {
  const response = await fetch(address, request);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

export function troubleOf(error: unknown): string {
  if (error instanceof TypeError)
    return 'the desk does not answer. Start it again, and open its new address.';
  return String(error).replace('Error: ', '');
}

export function tell(text: string, isTrouble: boolean): void {
  fill('saved', text);
  byId('saved').className = isTrouble ? 'notice' : '';
}
