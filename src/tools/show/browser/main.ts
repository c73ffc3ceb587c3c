import { drawCalls } from './calls';
import { drawCaption } from './caption';
import { drawClasses } from './classes';
import { byId, fill, keyOfEvent } from './dom';
import { drawGame } from './game';
import { ObjectView } from './objects';
import { drawOutput, drawSource } from './source';
import { type Step, stepAt, stepsOf } from './steps';
import type { Story } from './story';
import { offerVote } from './vote';

// A presenter's remote control sends PageDown and PageUp.
const KEYS = new Map([
  ['ArrowRight', 'next'],
  ['PageDown', 'next'],
  ['ArrowLeft', 'previous'],
  ['PageUp', 'previous'],
  ['ArrowDown', 'next-far'],
  ['ArrowUp', 'previous-far'],
  ['Home', 'first'],
  ['End', 'last'],
  ['a', 'ask'],
  ['o', 'view'],
]);

/** Knows which step is shown. Only → from a question leads to its answer. */
class Presenter {
  readonly #story: Story;
  readonly #objects: ObjectView;
  #ask = false;
  /** Whether a game shows its objects in place of its cards. */
  #showsObjects = false;
  #steps: [Step, ...Step[]];
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(story: Story) {
    this.#story = story;
    this.#objects = new ObjectView(story);
    this.#steps = stepsOf(story, false);
  }

  /** Goes to an address such as `#turn=3&step=2&ask=answered`. */
  open(hash: string): void {
    clearTimeout(this.#retry);
    const address = new URLSearchParams(hash.slice(1));
    this.#setAsk(address.has('ask') && address.get('ask') !== 'off');
    this.#showsObjects = address.has('objects');
    const [turn, index] = [Number(address.get('turn')), Number(address.get('step') ?? 1) - 1];
    this.#draw(stepAt(this.#steps, turn, index, address.get('ask') === 'open'));
  }

  goTo(turn: number, index = Infinity): void {
    this.#show(stepAt(this.#steps, turn, index));
  }

  #setAsk(ask: boolean): void {
    this.#ask = ask;
    this.#steps = stepsOf(this.#story, ask);
  }

  #show(step: Step): void {
    this.#draw(step);
    const asking = step.isQuestion ? '&ask=open' : '&ask=answered';
    this.#remember(
      `#turn=${step.turnNumber}&step=${step.index + 1}${this.#ask ? asking : ''}${this.#showsObjects ? '&objects' : ''}`,
    );
  }

  /** A browser ignores an address that changes too often, so it is written again until it holds. */
  #remember(hash: string): void {
    // Inside the course's page, it has no address.
    if (parent !== window) return;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => location.hash === hash || this.#remember(hash), 1000);
    history.replaceState(null, '', hash);
  }

  #draw(step: Step): void {
    const [story, steps, at] = [this.#story, this.#steps, this.#steps.indexOf(step)];
    const [before, after] = [
      steps.slice(0, at).filter(({ isAnswer }) => !isAnswer),
      steps.slice(at + 1),
    ];
    // The large step of a game is a move, and that of a program a call.
    const isFar = ({ moment }: Step): boolean =>
      moment?.kind === 'end' || (!story.game && moment?.kind === 'call');
    const targets = {
      first: steps[0],
      'previous-far':
        before.findLast((one) => isFar(one) && one.moment !== step.moment) ?? before[0],
      previous: before.at(-1),
      next: after[0],
      'next-far': after.find(isFar),
      last: stepAt(steps, Infinity, Infinity),
    };
    for (const [id, target] of Object.entries(targets)) {
      // A button that is really disabled would lose the focus.
      byId(id).ariaDisabled = String(!target || (target === step && !step.hidesOutcome));
      byId(id).onclick = () => target && this.#show(target);
    }
    byId('ask').ariaChecked = String(this.#ask);
    byId('ask').onclick = () => {
      this.#setAsk(!this.#ask);
      this.goTo(step.turnNumber, step.index);
    };
    byId('view').ariaChecked = String(this.#showsObjects);
    byId('view').onclick = () => {
      this.#showsObjects = !this.#showsObjects;
      this.#show(step);
    };
    document.body.className = story.game
      ? this.#showsObjects
        ? 'game objects'
        : 'game'
      : 'program objects';
    const [max, value] = story.game
      ? [story.turns.length, step.turnNumber]
      : [steps.at(-1)?.index, step.index];
    Object.assign(byId('slider'), { max, value });
    byId('slider').style.visibility = step.hidesOutcome ? 'hidden' : '';

    drawCaption(story, step, step === steps.at(-1));
    (story.game ? drawGame : drawOutput)(story, step);
    drawCalls(story, step, this.#ask, (index) => this.goTo(step.turnNumber, index));
    drawClasses(story, step, this.#ask);
    drawSource(story, step);
    this.#objects.draw(step);
    offerVote(story, step, (sentence) => {
      byId('next').focus();
      byId('next').click();
      byId('caption').prepend(sentence);
    });
  }
}

/** A long text or picture that has the focus keeps the keys that scroll it. */
function canScroll(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    target.tabIndex === 0 &&
    target.scrollHeight > target.clientHeight
  );
}

function isStory(value: unknown): value is Story {
  return typeof value === 'object' && value !== null && 'turns' in value;
}

const story: unknown = JSON.parse(byId('story').textContent);
if (isStory(story)) {
  document.title = story.title;
  fill('title', story.title);
  const presenter = new Presenter(story);
  presenter.open(location.hash || (byId('story').dataset.address ?? ''));
  addEventListener('hashchange', () => presenter.open(location.hash));
  byId('slider').oninput = ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (story.game) presenter.goTo(target.valueAsNumber);
    else presenter.goTo(1, target.valueAsNumber);
  };
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && parent !== window) parent.postMessage('close', '*');
    const id = KEYS.get(keyOfEvent(event));
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    if (/Up|Down|Home|End/.test(event.key) && canScroll(event.target)) return;
    event.preventDefault();
    byId(id).click();
  });
}
