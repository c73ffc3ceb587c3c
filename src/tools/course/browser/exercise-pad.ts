import type { Exercise } from '../../exercises/course';
import { element } from '../../show/browser/dom';
import { button } from './editor';
import { Pad, type PageContext } from './pad';

/** The name under which the notebook says that an exercise is done. */
export function solvedNote({ starter }: Exercise): string {
  return `solved ${starter}`;
}

export class ExercisePad extends Pad {
  readonly #exercise: Exercise;

  constructor(context: PageContext, exercise: Exercise, place: HTMLElement) {
    const { data, notebook, workers } = context;
    super(context, `/${exercise.starter}`, data.fileTexts[`/${exercise.original}`] ?? '', place);
    this.#exercise = exercise;
    this.buttons.prepend(button('Check', () => this.start((signal) => this.run(signal))));
    place.classList.remove('untouched');
    const source = element('pre', '', data.fileTexts[`/${exercise.answer}`] ?? '');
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
    place.addEventListener('focusin', () => workers.prepareFor(this.file));
  }

  protected override async run(signal: AbortSignal): Promise<void> {
    const attempt = { exercise: this.#exercise, source: this.draft.text };
    const end = await this.context.workers.run({ file: this.file, attempt }, signal, (text) =>
      this.say(text),
    );
    if (!end?.verdict) throw new Error(end?.failure);
    const { passed, notes, failed, explanation } = end.verdict;
    for (const check of passed) this.say(`ok    ${check}\n`, 'ok');
    if (failed) this.say(`FAIL  ${failed}\n`, 'error');
    this.say(['', ...notes, explanation ?? 'Solved.'].join('\n'));
    if (!failed) this.context.notebook.set(solvedNote(this.#exercise), 'yes');
  }
}
