import { controlsOf } from './controls';
import { Form } from './form';
import { Keyboard } from './keyboard';
import { fetchLateParts } from './late-parts';
import { Outbox } from './outbox';

let form: Form | undefined;
let visits = 0;
const keyboard = new Keyboard();
const outbox = new Outbox(document.body.dataset.folder ?? '', (change) => {
  if (form) form.took(change);
  else void redraw();
});

function begin(): void {
  form = document.getElementById('paper') ? new Form(outbox) : undefined;
  if (form) fetchLateParts(form.about);
  keyboard.controls = form && controlsOf(form, (task) => void keyboard.waitFor(task));
  document.querySelector<HTMLElement>('#source, .sheet')?.focus();
}

async function pageAt(address: string): Promise<{ page: Document; url: string }> {
  const response = await fetch(address);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return { page: new DOMParser().parseFromString(text, 'text/html'), url: response.url };
}

/** A page that the browser loaded itself would lose the keys that are typed meanwhile. */
async function open(address: string, isNew: boolean): Promise<void> {
  await outbox.send();
  const { page, url } = await pageAt(address);
  visits++;
  form?.close();
  if (isNew) history.pushState(null, '', url);
  document.title = page.title;
  for (const part of ['h1', 'nav', 'main', 'footer'])
    document.querySelector(part)?.replaceWith(page.querySelector(part) ?? '');
  begin();
}

/** The class and a letter have no fields, so they are drawn anew when something has been saved. */
async function redraw(): Promise<void> {
  const visit = ++visits;
  const { page } = await pageAt(location.href).catch(() => ({ page: document }));
  for (const part of visit === visits ? ['h1', 'main'] : []) {
    const [old, fresh] = [document.querySelector(part), page.querySelector(part)];
    if (fresh && old?.innerHTML !== fresh.innerHTML) old?.replaceChildren(...fresh.childNodes);
  }
}

const refresh = (): void => void (form?.refresh() ?? outbox.send());
begin();
refresh();
setInterval(refresh, 2000);
addEventListener('focus', () => (form ? refresh() : void redraw()));
// Another tab has saved a change.
addEventListener('storage', ({ newValue }) => !form && newValue === null && void redraw());
addEventListener('popstate', () => void keyboard.waitFor(() => open(location.href, false)));
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a:not([href^="#"])');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  if (!keyboard.isWaiting) void keyboard.waitFor(() => open(link.href, true));
});
