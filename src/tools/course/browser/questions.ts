import { element } from '../../show/browser/dom';
import { DOES_NOT_COMPILE, isSameOutput } from '../puzzles/puzzle';
import { markOf, outputForm, verdictPlace } from './answer-form';
import { button } from './editor';

/** One question of a lesson. It is read from the page, where it stands with its folded answer. */
export abstract class Question {
  readonly chapter: string;

  constructor(
    /** It names the question in the saved work, and its place in the page. */
    readonly id: string,
    /** The example that it is about, if there is one. */
    readonly file: string | undefined,
    protected readonly original: HTMLElement,
  ) {
    this.chapter = original.closest('article')?.id ?? '';
  }

  /** Puts the question into its lesson. */
  abstract install(note: (isRight: boolean) => void): void;

  /** A copy for the page of review. */
  abstract copy(note: (isRight: boolean) => void): HTMLElement;
}

/** `original` is the folded answer, which begins with the output. */
class OutputQuestion extends Question {
  override install(note: (isRight: boolean) => void): void {
    document.getElementById(this.id)?.append(this.#formFor(this.original, note));
  }

  override copy(note: (isRight: boolean) => void): HTMLElement {
    const answer = element('details', '', ...this.original.cloneNode(true).childNodes);
    return element('div', '', this.#formFor(answer, note), answer);
  }

  #formFor(details: HTMLElement, note: (isRight: boolean) => void): HTMLElement {
    const output = details.querySelector('pre')?.textContent ?? '';
    const [right, verdict] = [
      output.startsWith('Error TS') ? DOES_NOT_COMPILE : output,
      verdictPlace(),
    ];
    const form = outputForm(right, (answer) => {
      verdict.replaceChildren(markOf(isSameOutput(answer, right)), 'The answer is below.');
      details.toggleAttribute('open', true);
      note(isSameOutput(answer, right));
    });
    return element('div', 'prediction', form, verdict);
  }
}

/** `original` has a numbered list of choices. Its answer has a sentence for each, which begins with Yes or No. */
class ChoiceQuestion extends Question {
  override install(note: (isRight: boolean) => void): void {
    this.original.replaceWith(Object.assign(this.copy(note), { id: this.id }));
  }

  override copy(note: (isRight: boolean) => void): HTMLElement {
    const copy = element('div', 'question', ...this.original.cloneNode(true).childNodes);
    const [reasons, verdict] = [copy.querySelectorAll('details li'), verdictPlace()];
    copy.querySelectorAll(':scope > ol > li').forEach((choice, at) => {
      const isRight = reasons[at]?.textContent.startsWith('Yes.') ?? false;
      const choose = button('', () => {
        const reason = [...(reasons[at]?.cloneNode(true).childNodes ?? [])];
        if (reason[0])
          reason[0].textContent = reason[0].textContent?.replace(/^(Yes|No)\. /, '') ?? '';
        verdict.replaceChildren(markOf(isRight), ...reason);
        note(isRight);
      });
      choose.append(...choice.childNodes);
      choice.append(choose);
    });
    copy.querySelector('details')?.before(verdict);
    return copy;
  }
}

export function questionsInThePage(): Question[] {
  let file: string | undefined;
  const parts = document.querySelectorAll<HTMLElement>(
    '[id^="lessons/"] :is(.pad, .question, details:has(> pre.output))',
  );
  return [...parts].flatMap((part): Question[] => {
    if (part.matches('.question'))
      return [new ChoiceQuestion(part.id, 'about' in part.dataset ? file : undefined, part)];
    if (part.matches('details')) return [new OutputQuestion(file?.slice(1) ?? '', file, part)];
    file = part.dataset.file;
    return [];
  });
}
