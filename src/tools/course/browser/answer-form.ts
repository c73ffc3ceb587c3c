import { element } from '../../show/browser/dom';
import { DOES_NOT_COMPILE } from '../puzzles/puzzle';
import { button } from './editor';

/** Asks what a program prints. If that is known to be one line, Enter gives the answer. */
export function outputForm(take: (answer: string) => void, isOneLine = false): HTMLElement {
  const box = Object.assign(document.createElement('textarea'), {
    rows: isOneLine ? 1 : 2,
    spellcheck: false,
    autocapitalize: 'off',
  });
  const give = button('Answer', () => (box.value.trim() ? take(box.value) : box.focus()));
  box.onkeydown = (event): void => {
    if (event.key !== 'Enter' || !isOneLine) return;
    event.preventDefault();
    give.click();
  };
  const label = element('label', '', 'What does it print?', box);
  return element(
    'div',
    'ask',
    label,
    give,
    button('It does not compile', () => take(DOES_NOT_COMPILE)),
  );
}

/** The place where an answer is marked. A screen reader says what comes into it. */
export function verdictPlace(): HTMLElement {
  return Object.assign(element('div', 'verdict'), { role: 'status' });
}

export function markOf(isRight: boolean): HTMLElement {
  return element('b', isRight ? 'ok' : 'error', isRight ? 'Right. ' : 'Not right. ');
}

export function codeOf(text: string): HTMLElement {
  return Object.assign(element('pre', '', text), { translate: false });
}
