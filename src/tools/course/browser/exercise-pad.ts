import type { Exercise } from '../../exercises/course';
import { element } from '../../show/browser/dom';
import { button } from './editor';
import { ExamplePad } from './example-pad';
import type { PageContext } from './pad';

/** The name under which the notebook says that an exercise is done. */
export function solvedNote({ starter }: Exercise): string {
  return `solved ${starter}`;
}

export class ExercisePad extends ExamplePad {
  readonly #exercise: Exercise;

  constructor(context: PageContext, exercise: Exercise, place: HTMLElement) {
    const { data, notebook, workers } = context;
    super(context, `/${exercise.starter}`, place, `/${exercise.original}`);
    this.#exercise = exercise;
    this.buttons.prepend(button('Check', () => this.start((signal) => this.run(signal))));
    place.classList.remove('untouched');
    const source = element('pre', '', data.fileTexts[`/${exercise.answer}`] ?? '');
    source.translate = false;
    const answer = element(
      'details',
      'our-answer',
      element('summary', '', 'Compare yours with our answer'),
      source,
    );
    notebook.watch(() =>
      notebook.get(solvedNote(exercise))
        ? answer.isConnected || place.after(answer)
        : answer.remove(),
    );
    const later = place.closest('article')?.querySelector<HTMLElement>('.later');
    if (later) notebook.watch(() => (later.hidden = !notebook.get(this.#begunNote)));
    place.addEventListener(
      'focusin',
      () =>
        void workers.ready.then(
          () => workers.prepareFor(this.file),
          () => undefined,
        ),
    );
  }

  /** A task may have a second demand. It is shown once the code has compiled and passed one check. */
  get #begunNote(): string {
    return `begun ${this.#exercise.starter}`;
  }

  protected override async run(signal: AbortSignal): Promise<void> {
    await this.context.workers.ready;
    const attempt = { exercise: this.#exercise, source: this.draft.text };
    const end = await this.context.workers.run({ file: this.file, attempt }, signal, (text) =>
      this.say(text),
    );
    if (!end?.verdict) throw new Error(end?.failure);
    const { passed, notes, failed, explanation } = end.verdict;
    const printed = [...this.output.childNodes];
    this.output.replaceChildren();
    for (const check of passed) this.say(`ok    ${check}\n`, 'ok');
    if (failed) this.say(`FAIL  ${failed}\n`, 'error');
    this.say(['', ...notes, explanation ?? 'Solved.'].join('\n'));
    if (printed.length > 0) this.output.append('\n\nYour code printed:\n', ...printed);
    if (passed.length > 1) this.context.notebook.set(this.#begunNote, 'yes');
    if (!failed) this.context.notebook.set(solvedNote(this.#exercise), 'yes');
  }
}
