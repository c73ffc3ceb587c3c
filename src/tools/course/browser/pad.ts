import { Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { EditorView } from 'codemirror';
import { element } from '../../show/browser/dom';
import { causeOf } from '../../support/cause';
import type { PageData, EditedFile } from '../messages';
import { button, checking, draftIn, reading } from './editor';
import type { Notebook } from './notebook';
import type { Workers } from './workers';

/** What every part of the page may use. */
export interface PageContext {
  readonly data: PageData;
  readonly workers: Workers;
  readonly notebook: Notebook;
}

/** A file that the student can change, with its buttons and its output. */
export abstract class Pad {
  protected readonly output = element('pre', 'result');
  protected readonly buttons = element('div', 'buttons');
  readonly #view: EditorView;
  readonly #stop = button('Stop', () => this.#running?.abort());
  #running: AbortController | undefined;

  constructor(
    protected readonly context: PageContext,
    protected readonly file: string,
    original: string,
    place: HTMLElement,
  ) {
    const { workers, notebook } = context;
    const [type, error] = [element('pre', 'status'), element('pre', 'status error')];
    const show = (insert: string): void => {
      if (this.draft.text !== insert)
        this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
    };
    this.#view = new EditorView({
      doc: notebook.get(file) ?? original,
      extensions: [
        reading(file, workers, type),
        checking(file, workers, error),
        Prec.high(
          keymap.of([
            { key: 'Mod-Enter', run: () => (this.start((signal) => this.run(signal)), true) },
          ]),
        ),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          place.classList.remove('untouched');
          notebook.set(file, this.draft.text === original ? undefined : this.draft.text);
        }),
      ],
    });
    // The answer to "What does this print?" may be an error, so none is told before the student has acted.
    place.classList.toggle('untouched', notebook.get(file) === undefined);
    this.buttons.addEventListener('click', () => place.classList.remove('untouched'));
    const aside = `before the reset of ${file}`;
    // What is in the editor changes places with `text`, so neither button loses any work.
    const swap = (text: string): void => {
      const own = notebook.get(file);
      if (own !== undefined || text !== original) notebook.set(aside, own);
      show(text);
    };
    const bringBack = button('Bring mine back', () => swap(notebook.get(aside) ?? original));
    notebook.watch(() => {
      show(notebook.get(file) ?? original);
      bringBack.hidden = notebook.get(aside) === undefined;
    });
    this.#stop.hidden = true;
    this.output.role = 'status';
    this.buttons.append(
      button('Reset', () => swap(original)),
      bringBack,
      this.#stop,
      type,
    );
    const prediction = place.querySelector('.prediction') ?? '';
    place.replaceChildren(this.#view.dom, error, prediction, this.buttons, this.output);
  }

  protected get draft(): EditedFile {
    return draftIn(this.file, this.#view);
  }

  /** What the first button does, and Ctrl-Enter. */
  protected abstract run(signal: AbortSignal): Promise<void>;

  /** It stops whatever ran before. */
  protected start(action: (signal: AbortSignal) => Promise<void>): void {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.output.replaceChildren();
    this.output.ariaBusy = 'true';
    this.#stop.hidden = false;
    const stopped = new Promise((_, fail) =>
      running.signal.addEventListener('abort', () => fail(new Error('It was stopped.'))),
    );
    void Promise.race([action(running.signal), stopped])
      .catch((error: unknown) => running === this.#running && this.say(causeOf(error), 'error'))
      .finally(() => {
        if (running !== this.#running) return;
        this.output.ariaBusy = 'false';
        this.#stop.hidden = true;
      });
  }

  protected say(text: string, className = ''): void {
    this.output.append(element('span', className, text));
  }
}
