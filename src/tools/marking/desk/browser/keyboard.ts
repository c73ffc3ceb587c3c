import { byId, keyOfEvent } from '../../../show/browser/dom';
import type { Controls } from './controls';
import { isTextField, type TextField } from './form';
import { offerPhrases } from './phrases';

/** The desk's keys. Those that are typed while the next page is coming wait for that page. */
export class Keyboard {
  controls: Controls | undefined;
  /** Opens an address, and says whether it could. */
  readonly #open: (address: string) => Promise<boolean>;
  #early: KeyboardEvent[] | undefined;

  constructor(open: (address: string) => Promise<boolean>) {
    this.#open = open;
    addEventListener('keydown', (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) return;
      if (!document.querySelector('dialog') && this.#take(event)) event.preventDefault();
    });
  }

  /** Returns whether the key is ours, and not the browser's. */
  #take(event: KeyboardEvent): boolean {
    if (this.#early) return this.#early.push(event) > 0;
    const box = document.activeElement;
    if (isTextField(box)) return takeInField(box, event);
    const key = keyOfEvent(event);
    const control = this.controls?.get(key);
    const target = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
    if (target instanceof HTMLAnchorElement) void this.#follow(target.href);
    else {
      target?.focus();
      target?.click();
    }
    control?.(event.shiftKey);
    return (control ?? target) !== null;
  }

  async #follow(address: string): Promise<void> {
    const early: KeyboardEvent[] = [];
    this.#early = early;
    const isOpen = await this.#open(address);
    this.#early = undefined;
    for (const event of isOpen ? early : []) if (!this.#take(event)) typeLate(event);
  }
}

function takeInField(box: TextField, { key, shiftKey }: KeyboardEvent): boolean {
  const isRemark = box.closest('.remark') !== null;
  const isDone = key === 'Escape' || (key === 'Enter' && !shiftKey && box.name !== 'comment');
  const wantsPhrases = key === 'ArrowDown' && isRemark && box.selectionEnd === box.value.length;
  if (isDone) byId('source').focus();
  if (wantsPhrases) void offerPhrases(box);
  return isDone || wantsPhrases;
}

/** Does in a text field what the browser would have done, had the page been there. */
function typeLate({ key }: KeyboardEvent): void {
  const box = document.activeElement;
  if (!isTextField(box)) return;
  const boxes = [...document.querySelectorAll<TextField>('input, textarea')];
  if (key === 'Tab') boxes[boxes.indexOf(box) + 1]?.focus();
  else if (key === 'Backspace') box.value = box.value.slice(0, -1);
  else if (key === 'Enter' || key.length === 1) box.value += key.replace('Enter', '\n');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
