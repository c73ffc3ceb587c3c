import { element } from '../../show/browser/dom';
import type { Story } from '../../show/browser/story';
import { causeOf } from '../../support/cause';
import {
  BELIEFS,
  causeOfAnswer,
  DOES_NOT_COMPILE,
  isSameOutput,
  LEVELS,
  type Puzzle,
  type Reading,
} from '../puzzles/puzzle';
import { codeOf, markOf, outputForm, verdictPlace } from './answer-form';
import { button } from './editor';
import type { PageContext } from './pad';
import { stepThrough } from './stepper';

const IN_A_ROW = 3;
const LEVELS_OF_A_SHEET = [1, 2, 2, 3, 3, 4, 5, 5, 6, 7];
export const PUZZLE_ADDRESS = /^(puzzles\/(?:level-(\d)|a-sheet))(?:\/(\w+))?$/;

/** What compiling and running a puzzle gives. `said` is the compiler's message. */
interface Truth {
  readonly output: string;
  readonly said: string;
  readonly story?: Story;
}

/** Shows one puzzle, or a sheet of ten, below the heading that the address names. */
export class PuzzlePage {
  readonly #context: PageContext;
  #place = element('div', '');

  constructor(context: PageContext) {
    this.#context = context;
  }

  show(address: string): void {
    const [, id = '', level, seed = newSeed()] = PUZZLE_ADDRESS.exec(address) ?? [];
    this.#place.remove();
    const heading = document.getElementById(id);
    if (!heading) return;
    history.replaceState(history.state, '', `#${id}/${seed}`);
    const place = (this.#place = element('div', level ? 'puzzle' : 'puzzle-sheet'));
    heading.nextElementSibling?.after(place);
    const drawing = level ? this.#ask(Number(level), seed, place) : this.#sheetOf(seed, place);
    drawing.then(
      () => place.isConnected && heading.scrollIntoView(),
      (error: unknown) => place.append(causeOf(error)),
    );
  }

  async #ask(level: number, seed: string, place: HTMLElement): Promise<void> {
    const puzzle = await this.#context.workers.ask('puzzleOf', level, seed);
    const [truth, verdict] = [await this.#run(puzzle), verdictPlace()];
    const form = outputForm(
      truth.output,
      (answer) => {
        const isRight = isSameOutput(answer, truth.output);
        const next = linkTo('Another puzzle', `#puzzles/level-${level}/${newSeed()}`);
        form.replaceChildren('Your answer: ', element('code', '', answer));
        verdict.append(
          markOf(isRight),
          ...this.#explain(puzzle, truth, isRight ? undefined : answer),
        );
        verdict.append(element('p', '', ...this.#count(level, isRight), next));
        next.focus();
      },
      true,
    );
    place.append(codeOf(puzzle.source), form, verdict);
    form.querySelector('textarea')?.focus({ preventScroll: true });
  }

  #explain(
    puzzle: Puzzle,
    { output, said, story }: Truth,
    wrong: string | undefined,
  ): (string | Node)[] {
    const cause = wrong === undefined ? undefined : causeOfAnswer(puzzle, wrong);
    const belief = (cause ? BELIEFS[cause.belief] : '')
      .split('`')
      .map((text, at) => (at % 2 ? element('code', '', text) : text));
    const step = (): void =>
      story && stepThrough(this.#context.data.blankPage, story, addressIn(story, cause));
    return [
      ...(story ? ['It prints ', element('code', '', output.trim())] : [output, codeOf(said)]),
      element('p', 'cause', ...belief),
      story ? button(cause ? 'Step, where it goes another way' : 'Step', step) : '',
    ];
  }

  #count(level: number, isRight: boolean): (string | Node)[] {
    const [{ notebook }, name] = [this.#context, `puzzles in a row at level ${level}`];
    const count = isRight ? Number(notebook.get(name) ?? 0) + 1 : 0;
    notebook.set(name, String(count));
    const said = `${count} right in a row. `;
    if (count < IN_A_ROW) return [said];
    if (level === LEVELS) return [said, 'That was the last level. '];
    return [
      said,
      linkTo(`Go on to level ${level + 1}`, `#puzzles/level-${level + 1}`),
      ' or stay: ',
    ];
  }

  async #sheetOf(seed: string, place: HTMLElement): Promise<void> {
    const [tasks, answers] = [element('ol', ''), element('ol', '')];
    for (const [at, level] of LEVELS_OF_A_SHEET.entries()) {
      const puzzle = await this.#context.workers.ask('puzzleOf', level, `${seed} ${at}`);
      tasks.append(element('li', '', codeOf(puzzle.source)));
      answers.append(element('li', '', codeOf((await this.#run(puzzle)).output)));
    }
    const task = 'Write what each program prints, or that it does not compile.';
    const key = element(
      'div',
      'answers',
      element('h3', '', `The answers of sheet ${seed}`),
      answers,
    );
    place.append(
      button('Print', () => print()),
      element('h3', '', task),
      tasks,
      key,
    );
  }

  async #run({ source: text }: Puzzle): Promise<Truth> {
    const [{ workers }, file] = [this.#context, '/puzzle.ts'];
    const { said, modules } = await workers.ask('build', { file, text }, true);
    if (!modules) return { output: DOES_NOT_COMPILE, said: said.replace(/\n\n.*/s, '') };
    let output = '';
    const job = { file, modules, isStepped: true };
    const end = await workers.run(
      job,
      new AbortController().signal,
      (printed) => (output += printed),
    );
    return { output, said, story: end?.story };
  }
}

/** The step at which a belief leaves the truth. */
function addressIn({ turns: [turn] }: Story, reading: Reading | undefined): string {
  const { line, earlier = 0 } = reading?.partsAt ?? {};
  const calls = turn?.moments.flatMap(({ kind, place }, at) =>
    kind === 'call' && place?.line === line ? at : [],
  );
  return `#turn=1&step=${(calls?.[earlier] ?? 0) + 1}`;
}

function linkTo(text: string, href: string): HTMLElement {
  return Object.assign(element('a', '', text), { href });
}

function newSeed(): string {
  return String(Math.floor(1e9 * Math.random()));
}
