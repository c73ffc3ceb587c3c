import { element } from '../../show/browser/dom';
import { DOES_NOT_COMPILE, isOnlyASlip } from '../puzzles/puzzle';
import { button } from './editor';

/** Asks what a program prints. If that is known to be one line, Enter gives the answer. */
export function outputForm(
  right: string,
  take: (answer: string) => void,
  isOneLine = false,
): HTMLElement {
  const box = Object.assign(document.createElement('textarea'), {
    rows: isOneLine ? 1 : 2,
    spellcheck: false,
    autocapitalize: 'off',
  });
  const nearly = verdictPlace();
  const give = button('Answer', () => {
    const answer = /n[o']t compile|^\s*error\W*$/i.test(box.value) ? DOES_NOT_COMPILE : box.value;
    const isSlip = isOnlyASlip(answer, right);
    nearly.textContent = isSlip
      ? 'Nearly. Look at capital letters and at marks such as . and !'
      : '';
    if (isSlip || !answer.trim()) box.focus();
    else take(answer);
  });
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
    nearly,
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
