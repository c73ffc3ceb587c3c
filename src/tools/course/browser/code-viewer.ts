import { EditorState, Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { EditorView } from 'codemirror';
import { byId, element, fill } from '../../show/browser/dom';
import type { Destination } from '../messages';
import { reading } from './editor';
import type { PageContext } from './pad';

/** The solution and the sample, to be read. A click on a name, or Enter, follows it. */
export class CodeViewer {
  readonly #context: PageContext;
  readonly #view = new EditorView({ parent: byId('source') });
  #file = '';

  constructor(context: PageContext) {
    this.#context = context;
  }

  /** A folder stands for its file `replay.ts`. */
  show(path: string, line?: number): void {
    const { data, workers } = this.#context;
    const file =
      (path in data.fileTexts ? path : undefined) ??
      data.sources.find((one) => one.startsWith(path) && one.endsWith('/replay.ts')) ??
      data.sources[0];
    if (!file) return;
    const follow = (
      { state: { selection } }: EditorView,
      position = selection.main.head,
    ): boolean => {
      if (selection.main.empty) void this.#follow(position);
      return true;
    };
    const extensions = [
      reading(file, workers, byId('type')),
      EditorState.readOnly.of(true),
      // A tap must not bring up the keyboard of a tablet.
      EditorView.contentAttributes.of({ inputmode: 'none' }),
      EditorView.domEventHandlers({
        // A line may be drawn anew while the button is down, and then there is no click.
        // After a tap, the cursor has not moved yet.
        mouseup: (event, view) =>
          event.button === 0 &&
          isOnText(event.target) &&
          follow(view, view.posAtCoords(event, false)),
      }),
      Prec.high(keymap.of([{ key: 'Enter', run: (view) => follow(view) }])),
    ];
    if (file !== this.#file)
      this.#view.setState(EditorState.create({ doc: data.fileTexts[file], extensions }));
    this.#file = file;
    fill('file', file.slice(1));
    for (const link of document.querySelectorAll<HTMLAnchorElement>('#files a'))
      link.ariaCurrent = String(link.hash === `#code${file}`);
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line ?? 1, doc.lines));
    const anchor = from + Math.max(text.search(/\S/), 0);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    if (line) this.#view.focus();
  }

  async #follow(position: number): Promise<void> {
    const { definition, bodies } = await this.#context.workers.ask(
      'definitionAt',
      this.#file,
      position,
    );
    if (!definition) return;
    const line = this.#view.state.doc.lineAt(position).number;
    history.replaceState(null, '', linkTo({ label: '', file: this.#file, line }).hash);
    const links = bodies.map((body) => element('li', '', linkTo(body)));
    const list = [
      element('b', '', 'These bodies can run:'),
      element('ul', '', ...links),
      linkTo({ ...definition, label: 'Where it is declared' }),
    ];
    fill('bodies', ...(links.length > 0 ? list : []));
    if (links.length === 0) location.hash = linkTo(definition).hash;
  }
}

function isOnText(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('.cm-line') !== null;
}

function linkTo({ label, file, line }: Destination): HTMLAnchorElement {
  return Object.assign(document.createElement('a'), {
    href: `#code${file}:${line}`,
    textContent: label,
  });
}
