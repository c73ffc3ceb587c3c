import { element, fill } from '../../show/browser/dom';
import { codeOf } from './answer-form';
import type { PageContext } from './pad';
import { type Question, questionsInThePage } from './questions';

const KNOWN_IN_A_REVIEW = 3;

/** Keeps the marks of the lessons' questions. In a lesson, the first answer counts. A review can change it. */
export class Quiz {
  readonly #context: PageContext;
  readonly #questions = questionsInThePage();

  constructor(context: PageContext) {
    this.#context = context;
    for (const question of this.#questions)
      question.install((isRight) => this.#markOf(question) ?? this.#note(question, isRight));
    context.notebook.watch(() => this.#showCounts());
  }

  /** The questions that were missed, among a few that were not. */
  review(): void {
    const marked = (mark: string): Question[] =>
      shuffled(this.#questions.filter((one) => this.#markOf(one) === mark));
    const chosen = shuffled([...marked('wrong'), ...marked('right').slice(0, KNOWN_IN_A_REVIEW)]);
    const parts = chosen.map((question) => {
      const { id, file, chapter } = question;
      const link = Object.assign(
        element('a', '', document.querySelector(`[id="${chapter}"] h1`)?.textContent ?? ''),
        { href: `#${id}` },
      );
      const code = file ? codeOf(this.#context.data.fileTexts[file] ?? '') : '';
      let isAnswered = false;
      const copy = question.copy((isRight) => {
        if (!isAnswered) this.#note(question, isRight);
        isAnswered = true;
      });
      return element('section', '', element('h2', '', link), code, copy);
    });
    fill('to-review', ...(parts.length > 0 ? parts : ['You have answered no question yet.']));
  }

  #markOf({ id }: Question): string | undefined {
    return this.#context.notebook.get(`answer ${id}`);
  }

  #note({ id }: Question, isRight: boolean): void {
    this.#context.notebook.set(`answer ${id}`, isRight ? 'right' : 'wrong');
  }

  #showCounts(): void {
    for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a[href^="#lessons/"]')) {
      const own = this.#questions.filter(({ chapter }) => link.hash === `#${chapter}`);
      const right = own.filter((one) => this.#markOf(one) === 'right');
      link.querySelector('small')?.remove();
      link.append(element('small', '', ` ${right.length} of ${own.length} right`));
    }
  }
}

function shuffled<T>(items: readonly T[]): T[] {
  const drawn = items.map((item) => ({ item, place: Math.random() }));
  return drawn.sort((a, b) => a.place - b.place).map(({ item }) => item);
}
