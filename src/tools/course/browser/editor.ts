import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { highlightActiveLine, hoverTooltip, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { EditorView, minimalSetup } from 'codemirror';
import { element } from '../../show/browser/dom';
import type { EditedFile, Span } from '../messages';
import type { Workers } from './workers';

/** What every view of a file has. Tab is not taken, so it leads out. `status` tells the type at the cursor. */
export function reading(file: string, workers: Workers, status: HTMLElement): Extension {
  const typeAt = (view: EditorView, position: number): Promise<Span | undefined> =>
    workers.ask('typeAt', draftIn(file, view), position).catch(() => undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function tellType(view: EditorView): Promise<void> {
    status.textContent = (await typeAt(view, view.state.selection.main.head))?.text ?? '';
  }
  return [
    // It completes no word and closes no bracket, since both surprise a beginner.
    minimalSetup,
    lineNumbers(),
    highlightActiveLine(),
    bracketMatching(),
    indentOnInput(),
    javascript({ typescript: true }),
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': file.slice(1), tabindex: '0' }),
    hoverTooltip(async (view, position) => {
      const type = await typeAt(view, position);
      return type
        ? {
            pos: type.from,
            end: type.to,
            above: true,
            create: () => ({ dom: element('pre', 'type', type.text) }),
          }
        : null;
    }),
    EditorView.updateListener.of(({ selectionSet, view }) => {
      if (!selectionSet) return;
      clearTimeout(timer);
      timer = setTimeout(() => void tellType(view), 200);
    }),
  ];
}

/** Underlines each type error. `status` tells the first, for those who cannot point at it. */
export function checking(file: string, workers: Workers, status: HTMLElement): Extension {
  return linter(
    async (view) => {
      const errors = await workers.ask('errorsIn', draftIn(file, view)).catch(() => []);
      const [first] = errors;
      const { doc } = view.state;
      status.textContent = first
        ? `Line ${doc.lineAt(Math.min(first.from, doc.length)).number}: ${first.text}`
        : '';
      return errors.map(({ from, to, text }) => ({ from, to, message: text, severity: 'error' }));
    },
    { delay: 400 },
  );
}

export function draftIn(file: string, view: EditorView): EditedFile {
  return { file, text: view.state.doc.toString() };
}

export function button(label: string, action: () => unknown): HTMLElement {
  const made = element('button', '', label);
  made.onclick = action;
  return made;
}
