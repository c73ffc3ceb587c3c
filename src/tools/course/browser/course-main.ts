import { byId } from '../../show/browser/dom';
import { fieldOf } from '../../support/fields';
import { type Cargo, idOfChapter } from '../messages';
import { CodeViewer } from './code-viewer';
import { ExamplePad } from './example-pad';
import { ExercisePad, solvedNote } from './exercise-pad';
import { Notebook } from './notebook';
import type { Study } from './pad';
import { offerSaving } from './saving';
import { stepThrough } from './stepper';
import { Workers } from './workers';

/** Shows the one chapter that the address leads to. Its editors are made when it is first shown. */
function turnTo(study: Study, viewer: CodeViewer): void {
  const address = decodeURIComponent(location.hash.slice(1));
  const [, path, line] = /^code(\/[^:]*)?:?(\d+)?$/.exec(address) ?? [];
  const target = document.getElementById(path ? 'code' : address) ?? byId('course');
  const chapter = target.closest('article') ?? byId('course');
  for (const other of document.querySelectorAll('article'))
    other.classList.toggle('open', other === chapter);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = String(link.hash === `#${chapter.id}`);
  document.title = chapter.querySelector('h1')?.textContent ?? '';
  byId('contents').classList.remove('open');
  for (const place of chapter.querySelectorAll<HTMLElement>('.pad:not(:has(.cm-editor))')) {
    const file = place.dataset.file ?? '';
    const exercise = study.cargo.exercises.find(({ starter }) => `/${starter}` === file);
    if (exercise) new ExercisePad(study, exercise, place);
    else new ExamplePad(study, file, place);
  }
  const top = fieldOf(history.state, 'top');
  if (typeof top === 'number') scrollTo({ top });
  else target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (chapter.id === 'code') viewer.show(path ?? '/src/solution', line ? Number(line) : undefined);
}

function start(cargo: Cargo): void {
  const study = { cargo, workers: new Workers(cargo), notebook: new Notebook() };
  const viewer = new CodeViewer(study);
  offerSaving(study.notebook);
  study.notebook.watch(() => {
    for (const exercise of cargo.exercises) {
      const chapter = idOfChapter(exercise.task);
      for (const link of document.querySelectorAll(`a[href="#${chapter}"]`))
        link.classList.toggle('done', study.notebook.get(solvedNote(exercise)) !== undefined);
    }
  });
  for (const button of document.querySelectorAll<HTMLElement>('[data-story]')) {
    const story = cargo.stories[button.dataset.story ?? ''];
    button.onclick = (): void =>
      story && stepThrough(cargo.blankPage, story, button.dataset.address);
  }
  byId('menu').onclick = (): boolean => byId('contents').classList.toggle('open');
  // Back returns to the place where a link was clicked.
  history.scrollRestoration = 'manual';
  addEventListener('click', () => history.replaceState({ top: scrollY }, ''));
  addEventListener('hashchange', () => turnTo(study, viewer));
  turnTo(study, viewer);
  document.body.classList.add('ready');
  // The compiler reads its libraries while the student reads the page.
  void study.workers.ask('errorsIn', { file: '/sheet.ts', text: '' });
}

function isCargo(value: unknown): value is Cargo {
  return fieldOf(value, 'shelf') !== undefined;
}

const cargo: unknown = JSON.parse(byId('cargo').textContent);
if (isCargo(cargo)) start(cargo);
