import { byId, fill } from '../../show/browser/dom';
import type { Notebook } from './notebook';

const NOT_STORED = 'This browser stores nothing. Press "Save my work" before you close the page.';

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
