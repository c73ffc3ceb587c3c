import type { TextField } from './form';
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
  function take(): void {
    box.value = list.value || box.value;
    box.focus();
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
  list.addEventListener('click', take);
  list.addEventListener('blur', () => setTimeout(() => list.remove()));
  list.addEventListener('keydown', (event) => {
    event.stopPropagation();
    if (event.key === 'Escape') box.focus();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    take();
  });
  box.after(list);
  list.focus();
}
