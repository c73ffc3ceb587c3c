import { byId, element, keyOfEvent } from '../../../show/browser/dom';
import type { Controls } from './controls';
import { isTextField, type TextField } from './form';
import { type Key, typeLate } from './late-keys';
import { troubleOf } from './outbox';
import { offerPhrases, takeInList } from './phrases';

const RETRY_MILLISECONDS = 1000;
const EDITING = /^(KeyA|Backspace|Delete|ArrowLeft|ArrowRight|Home|End)$/;

/** The desk's keys. While a page or an answer is awaited, every key waits for it in one queue. */
export class Keyboard {
  controls: Controls | undefined;
  readonly #queue: Key[] = [];
  #waits = 0;

  constructor() {
    addEventListener('keydown', (event) => {
      const { key, code, shiftKey } = event;
      const isShortcut =
        (event.altKey || event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
      if (/^F\d/.test(key) || (isShortcut && !(this.isWaiting && EDITING.test(code)))) return;
      if (this.isWaiting) this.#queue.push({ key, code, shiftKey, isShortcut });
      if (this.isWaiting || this.#take(event)) event.preventDefault();
    });
    addEventListener('paste', (event) => {
      if (!this.isWaiting) return;
      const text = event.clipboardData?.getData('text/plain');
      this.#queue.push({ key: 'Paste', code: '', shiftKey: false, text });
      event.preventDefault();
    });
  }

  get isWaiting(): boolean {
    return this.#waits > 0;
  }

  /** The keys were typed for what `task` brings. So it is tried until it works, or they are dropped. */
  async waitFor(task: () => Promise<void>): Promise<void> {
    this.#waits++;
    if (!(await keepTrying(task))) this.#queue.length = 0;
    this.#waits--;
    while (!this.isWaiting && this.#queue.length > 0) {
      const key = this.#queue.shift();
      if (key && (key.isShortcut || !this.#take(key))) typeLate(key);
    }
  }

  /** Returns whether the key is ours, and not the browser's. */
  #take(event: Key): boolean {
    if (takeInList(event.key)) return true;
    const box = document.activeElement;
    if (isTextField(box)) return this.#takeInField(box, event);
    const key = keyOfEvent(event);
    const control = this.controls?.get(key);
    const target = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
    if (isTextField(target)) target.focus();
    if (target instanceof HTMLInputElement) target.select();
    target?.click();
    control?.(event.shiftKey);
    return (control ?? target) !== null;
  }

  #takeInField(box: TextField, { key, shiftKey }: Key): boolean {
    const isRemark = box.closest('.remark') !== null;
    const isDone = key === 'Escape' || (key === 'Enter' && !shiftKey && box.name !== 'comment');
    const wantsPhrases = key === 'ArrowDown' && isRemark && box.selectionEnd === box.value.length;
    if (isDone) byId('source').focus();
    if (wantsPhrases) void this.waitFor(() => offerPhrases(box));
    return isDone || wantsPhrases;
  }
}

/** Returns false if the lecturer gives up. No key can do that, since it may be meant for the next student. */
async function keepTrying(task: () => Promise<void>): Promise<boolean> {
  const [text, button] = [element('p', ''), element('button', '', 'Drop them, and stay here')];
  const dialog = element('dialog', '', text, button);
  const givenUp = new Promise((resolve) => button.addEventListener('click', resolve));
  try {
    while (true) {
      const trouble = await task().then(() => undefined, troubleOf);
      if (trouble === undefined) return true;
      text.textContent = `Waiting: ${trouble} The keys that you type wait too, and are not saved.`;
      if (!dialog.isConnected) document.body.appendChild(dialog).setAttribute('open', '');
      const pause = new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      if (await Promise.race([givenUp, pause])) return false;
    }
  } finally {
    dialog.remove();
  }
}
