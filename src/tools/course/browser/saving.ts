import { byId, element, fill } from '../../show/browser/dom';
import type { Notebook } from './notebook';

const NOT_STORED = 'This browser stores nothing. Press "Save my work" before you close the page.';
const BRING_IT_OVER =
  'Have you worked in another copy of this page? Open that copy, and press "Save my work". Then press "Load it" here.';

/** The buttons that carry the student's work to another browser. */
export function offerSaving(notebook: Notebook): void {
  notebook.watch(() => notebook.isStored || fill('notice', NOT_STORED));
  byId('save').onclick = (): void => {
    const href = URL.createObjectURL(new Blob([notebook.toFile()], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'hanabi-work.json' }).click();
  };
  const chooser = byId('chooser');
  byId('load').onclick = (): void => chooser.click();
  chooser.onchange = async (): Promise<void> => {
    if (!(chooser instanceof HTMLInputElement) || !chooser.files?.[0]) return;
    const json = await chooser.files[0].text();
    chooser.value = '';
    const mayReplace = (names: string[]): boolean =>
      confirm(
        `The file has other versions of these. Replace what you have here?\n\n${names.join('\n')}`,
      );
    fill('notice', notebook.load(json, mayReplace), notebook.isStored ? '' : ` ${NOT_STORED}`);
  };
}

/** Shows the saved files that have no editor on this page. With no work at all, the first page says how to get it. */
export function showOtherWork(notebook: Notebook): void {
  const places = [...document.querySelectorAll<HTMLElement>('.pad')].map(
    ({ dataset }) => dataset.file,
  );
  const advice = element('p', 'advice', BRING_IT_OVER);
  document.querySelector('#course h2')?.before(advice);
  notebook.watch(() => {
    advice.hidden = notebook.names.length > 0;
    const others = notebook.names.filter((name) => name.startsWith('/') && !places.includes(name));
    const texts = others.flatMap((name) => [
      element('b', '', name.slice(1)),
      Object.assign(element('pre', '', notebook.get(name) ?? ''), { translate: false }),
    ]);
    fill(
      'other-work',
      ...(others.length > 0
        ? [element('h2', '', 'Saved work that has no place on this page'), ...texts]
        : []),
    );
  });
}
