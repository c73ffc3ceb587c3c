import { byId, fill } from '../../show/browser/dom';
import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import { type PageData, idOfChapter } from '../messages';
import { CodeViewer } from './code-viewer';
import { ExamplePad } from './example-pad';
import { ExercisePad, solvedNote } from './exercise-pad';
import { Notebook } from './notebook';
import type { PageContext } from './pad';
import { PUZZLE_ADDRESS, PuzzlePage } from './puzzle-page';
import { Quiz } from './quiz';
import { offerSaving, showOtherWork } from './saving';
import { stepThrough } from './stepper';
import { Workers } from './workers';

/** Shows the one chapter that the address leads to. Its editors are made when it is first shown. */
function turnTo(context: PageContext, viewer: CodeViewer, quiz: Quiz, puzzles: PuzzlePage): void {
  const address = decodeURIComponent(location.hash.slice(1));
  const [, path, line] = /^code(\/[^:]*)?:?(\d+)?$/.exec(address) ?? [];
  const target =
    document.getElementById(path ? 'code' : (PUZZLE_ADDRESS.exec(address)?.[1] ?? address)) ??
    byId('course');
  const chapter = target.closest('article') ?? byId('course');
  for (const other of document.querySelectorAll('article'))
    other.classList.toggle('open', other === chapter);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = String(link.hash === `#${chapter.id}`);
  document.title = chapter.querySelector('h1')?.textContent ?? '';
  byId('contents').classList.remove('open');
  for (const place of chapter.querySelectorAll<HTMLElement>('.pad:not(:has(.cm-editor))')) {
    const file = place.dataset.file ?? '';
    const exercise = context.data.exercises.find(({ starter }) => `/${starter}` === file);
    if (exercise) new ExercisePad(context, exercise, place);
    else new ExamplePad(context, file, place);
  }
  if (chapter.id === 'review') quiz.review();
  puzzles.show(address);
  const top = fieldOf(history.state, 'top');
  if (typeof top === 'number') scrollTo({ top });
  else target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (chapter.id === 'code') viewer.show(path ?? '/src/solution', line ? Number(line) : undefined);
}

function start(data: PageData): void {
  const context = { data, workers: new Workers(data), notebook: new Notebook() };
  const parts = [new CodeViewer(context), new Quiz(context), new PuzzlePage(context)] as const;
  offerSaving(context.notebook);
  showOtherWork(context.notebook);
  context.notebook.watch(() => {
    for (const exercise of data.exercises) {
      const chapter = idOfChapter(exercise.task);
      for (const link of document.querySelectorAll(`a[href="#${chapter}"]`))
        link.classList.toggle('done', context.notebook.get(solvedNote(exercise)) !== undefined);
    }
  });
  for (const button of document.querySelectorAll<HTMLElement>('[data-story]')) {
    const story = data.stories[button.dataset.story ?? ''];
    button.onclick = (): void =>
      story && stepThrough(data.blankPage, story, button.dataset.address);
  }
  byId('menu').onclick = (): boolean => byId('contents').classList.toggle('open');
  // Back and a reload return to the place that was left.
  history.scrollRestoration = 'manual';
  for (const leaving of ['click', 'beforeunload', 'scrollend'])
    addEventListener(leaving, () => history.replaceState({ top: scrollY }, ''));
  addEventListener('hashchange', () => turnTo(context, ...parts));
  document.body.classList.add('ready');
  turnTo(context, ...parts);
  context.workers.ready.catch((error: unknown) => fill('notice', causeOf(error)));
}

function isPageData(value: unknown): value is PageData {
  return fieldOf(value, 'fileTexts') !== undefined;
}

const data: unknown = JSON.parse(byId('data').textContent);
if (isPageData(data)) start(data);
