// A key that has waited is no longer the browser's to act on. So this does what the browser would have.
import { isTextField, type TextField } from './form';

const FOCUSABLE = 'a[href], button, input, textarea, summary, [tabindex]';

/** A pasted text waits like a key. A shortcut is a key with Ctrl. */
export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'> &
  Readonly<{ text?: string; isShortcut?: boolean }>;

export function typeLate(event: Key): void {
  const active = document.activeElement;
  if (event.key === 'Tab') moveFocus(event.shiftKey ? -1 : 1);
  else if (isTextField(active)) edit(active, event);
  else if (event.key === 'Enter' && active instanceof HTMLElement) active.click();
}

function moveFocus(step: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((one) =>
    one.checkVisibility(),
  );
  const next = stops[stops.findIndex((one) => one === document.activeElement) + step];
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

function edit(box: TextField, { key, code, shiftKey, isShortcut, text }: Key): void {
  const [{ value }, from, to] = [box, box.selectionStart ?? 0, box.selectionEnd ?? 0];
  if (isShortcut && code === 'KeyA') return box.select();
  const step = isShortcut ? String.raw`(\p{L}+|\d+|\S)?\s*` : '.?';
  const back = value.slice(0, from).search(RegExp(`${step}$`, 'su'));
  const ahead = to + (RegExp(step, 'su').exec(value.slice(to))?.[0].length ?? 0);
  const [left, right] = from < to && !shiftKey ? [from, to] : [back, ahead];
  const place = { ArrowLeft: left, ArrowRight: right, Home: 0, End: value.length }[key];
  const ends = shiftKey ? [from, to] : [];
  if (place !== undefined)
    return box.setSelectionRange(Math.min(place, ...ends), Math.max(place, ...ends));
  const typed = text ?? key.replace('Enter', '\n');
  if (key === 'Backspace') box.setRangeText('', left, to, 'end');
  else if (key === 'Delete') box.setRangeText('', from, right, 'end');
  else if (text !== undefined || typed.length === 1) box.setRangeText(typed, from, to, 'end');
  else return;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
