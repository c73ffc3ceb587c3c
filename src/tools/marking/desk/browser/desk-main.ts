import { byId, keyOfEvent } from '../../../show/browser/dom';
import { controlsOf } from './controls';
import { Form, isTextField } from './form';
import { Outbox } from './outbox';

const outbox = new Outbox(document.body.dataset.folder ?? '', (change) => form?.took(change));
const form = document.getElementById('paper') ? new Form(outbox) : undefined;
const controls = form && controlsOf(form);

/** Another page must show what has just been typed, so that is sent first. */
async function press(target: HTMLElement): Promise<void> {
  if (target instanceof HTMLAnchorElement) await outbox.send();
  target.focus();
  target.click();
}

addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (isTextField(event.target)) {
    const isDone =
      event.key === 'Escape' || (event.key === 'Enter' && event.target instanceof HTMLInputElement);
    if (isDone) byId('source').focus();
    return;
  }
  const key = keyOfEvent(event);
  const [control, target] = [
    controls?.get(key),
    document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`),
  ];
  if (control ?? target) event.preventDefault();
  if (target) void press(target);
  control?.(event.shiftKey);
});

const refresh = (): void => void (form?.refresh() ?? outbox.send());
setInterval(refresh, 2000);
addEventListener('focus', refresh);
void outbox.send().then(refresh);
