// A key that has waited is no longer the browser's to act on. So this does what the browser would have.
import { isTextField, type TextField } from './form';

const FOCUSABLE = 'a[href], button, input, textarea, summary, [tabindex]';

/** A pasted text waits like a key. */
export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'> & {
  readonly text?: string;
  /** Ctrl was held. */
  readonly isShortcut?: boolean;
};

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
  const [back, ahead] = isShortcut
    ? [/(\p{L}+|\d+|\S)?\s*$/u, /^(\p{L}+|\d+|\S)?\s*/u]
    : [/.?$/su, /^.?/su];
  const [left, right] =
    from < to && !shiftKey
      ? [from, to]
      : [value.slice(0, from).search(back), to + (ahead.exec(value.slice(to))?.[0].length ?? 0)];
  const place = { ArrowLeft: left, ArrowRight: right, Home: 0, End: value.length }[key];
  if (place !== undefined) {
    const [start, end] = shiftKey ? [Math.min(from, place), Math.max(to, place)] : [place, place];
    return box.setSelectionRange(start, end);
  }
  const typed = text ?? key.replace('Enter', '\n');
  if (key === 'Backspace') box.setRangeText('', left, to, 'end');
  else if (key === 'Delete') box.setRangeText('', from, right, 'end');
  else if (text !== undefined || typed.length === 1) box.setRangeText(typed, from, to, 'end');
  else return;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
