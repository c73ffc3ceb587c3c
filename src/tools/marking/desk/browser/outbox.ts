import { byId, fill } from '../../../show/browser/dom';
import { SAVED } from './protocol';

const KEPT = 'What you typed is kept in this browser, and is saved as soon as it can be.';

/** The changes that the server has not taken yet. They outlive a reload, and the server itself. */
export class Outbox {
  readonly #prefix: string;
  readonly #onTaken: (change: URLSearchParams) => void;
  #sending = Promise.resolve();

  constructor(folder: string, onTaken: (change: URLSearchParams) => void) {
    this.#prefix = `hanabi desk ${folder} `;
    this.#onTaken = onTaken;
  }

  waiting(): URLSearchParams[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    return keys.sort().map((key) => new URLSearchParams(localStorage.getItem(key) ?? ''));
  }

  /** It replaces a waiting change of the same field, which the server may or may not have got. */
  add(change: URLSearchParams): void {
    const earlier = new URLSearchParams(localStorage.getItem(this.#keyOf(change)) ?? '');
    for (const value of new Set(earlier.getAll('was')))
      if (!change.has('was', value)) change.append('was', value);
    localStorage.setItem(this.#keyOf(change), String(change));
    if (!byId('saved').className) fill('saved', 'Saving…');
  }

  /** Sends all that waits, one change at a time. */
  send(): Promise<void> {
    return (this.#sending = this.#sending.then(async () => {
      let trouble: string | undefined;
      for (const change of this.waiting()) {
        await this.#sendOne(change).catch((error: unknown) => (trouble = troubleOf(error)));
      }
      if (trouble) tell(`Not saved: ${trouble} ${KEPT}`, true);
    }));
  }

  async #sendOne(stale: URLSearchParams): Promise<void> {
    const key = this.#keyOf(stale);
    const change = new URLSearchParams(localStorage.getItem(key) ?? '');
    const value = change.get('value');
    if (value === null) return;
    if (!change.has('was', value)) change.append('was', value);
    localStorage.setItem(key, String(change));
    const answer = await ask('change', { method: 'POST', body: change });
    if (localStorage.getItem(key) === String(change)) localStorage.removeItem(key);
    if (answer === SAVED) this.#onTaken(change);
    if (answer !== SAVED || this.waiting().length === 0) tell(answer, answer !== SAVED);
  }

  #keyOf(change: URLSearchParams): string {
    return this.#prefix + JSON.stringify([change.get('student'), change.get('field')]);
  }
}

export async function ask(address: string, request?: RequestInit): Promise<string> {
  const response = await fetch(address, request);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

export function troubleOf(error: unknown): string {
  if (error instanceof TypeError)
    return 'the desk does not answer. Start it again, and open its new address.';
  return String(error)
    .replace('Error: ', '')
    .replace(/^cannot write.*/, '$&. If Excel has the file open, close it there.');
}

export function tell(text: string, isTrouble: boolean): void {
  fill('saved', text);
  byId('saved').className = isTrouble ? 'notice' : '';
}
