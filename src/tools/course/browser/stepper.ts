import { element } from '../../show/browser/dom';
import type { Story } from '../../show/browser/story';
import { withStory } from '../../show/browser/with-story';
import { button } from './editor';

/** Opens the page of `hanabi show` over the book. It can reach nothing outside its frame. */
export function stepThrough(blankPage: string, story: Story, address = ''): void {
  const [dialog, frame] = [document.createElement('dialog'), document.createElement('iframe')];
  const closing = new AbortController();
  frame.sandbox.add('allow-scripts');
  Object.assign(frame, {
    title: 'The calls and the objects',
    srcdoc: withStory(blankPage, story, address),
  });
  frame.onload = (): void => frame.focus();
  addEventListener(
    'message',
    ({ source }) => source === frame.contentWindow && dialog.close(),
    closing,
  );
  // It has a place in the history, so that Back closes it.
  let isInHistory = true;
  history.replaceState({ top: scrollY }, '');
  history.pushState({ top: scrollY }, '');
  addEventListener('popstate', () => ((isInHistory = false), dialog.close()), closing);
  dialog.onclose = (): void => {
    closing.abort();
    dialog.remove();
    if (isInHistory) history.back();
  };
  dialog.append(
    element(
      'p',
      '',
      button('Back to the course (Esc)', () => dialog.close()),
    ),
    frame,
  );
  document.body.appendChild(dialog).showModal();
}
