import { isTextField, type TextField } from './form';
import { ask } from './outbox';

/** Lists, under a remark's box, the remarks of the class that hold its text. Enter or a click takes one. */
export async function offerPhrases(box: TextField): Promise<void> {
  const phrases: unknown = JSON.parse(await ask('phrases'));
  const typed = box.value.trim().toLowerCase();
  const fitting = (Array.isArray(phrases) ? phrases.map(String) : []).filter(
    (phrase) => phrase.toLowerCase().includes(typed) && phrase !== box.value.trim(),
  );
  if (fitting.length === 0 || document.activeElement !== box) return;
  const list = Object.assign(document.createElement('select'), { id: 'phrases', size: 6 });
  list.append(...fitting.map((phrase, at) => new Option(phrase, phrase, at === 0, at === 0)));
  list.addEventListener('click', () => takeInList('Enter'));
  list.addEventListener('blur', () => setTimeout(() => list.remove()));
  box.after(list);
  list.focus();
}

/** Returns whether the key was for that list. Any other key goes back to the remark. */
export function takeInList(key: string): boolean {
  const list = document.activeElement;
  const box = list?.previousElementSibling;
  if (!(list instanceof HTMLSelectElement) || !isTextField(box) || key === 'Shift') return false;
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (step) list.selectedIndex = Math.min(Math.max(list.selectedIndex + step, 0), list.length - 1);
  else box.focus();
  if (key === 'Enter') {
    box.value = list.value || box.value;
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return step !== undefined || key === 'Enter' || key === 'Escape';
}
