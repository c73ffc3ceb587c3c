import { drawCalls } from './calls';
import { drawCaption } from './caption';
import { drawClasses } from './classes';
import { byId, fill } from './dom';
import { drawGame } from './game';
import { drawSource } from './source';
import { addressOf, type Step, stepAt, stepsOf } from './steps';
import type { Story } from './story';

// A presenter's remote control sends PageDown and PageUp.
const KEYS = new Map([
  ['ArrowRight', 'next-call'],
  ['PageDown', 'next-call'],
  ['ArrowLeft', 'previous-call'],
  ['PageUp', 'previous-call'],
  ['ArrowDown', 'next-move'],
  ['ArrowUp', 'previous-move'],
  ['KeyA', 'ask'],
]);

/** The address holds the whole state of the page, so a reload or a link comes back to it. */
function draw(story: Story): void {
  const address = new URLSearchParams(location.hash.slice(1));
  const ask = address.has('ask');
  const steps = stepsOf(story, ask);
  const step = stepAt(address, steps);
  const go = (target: Step, asks = ask): void => {
    history.replaceState(null, '', addressOf(target, asks));
    draw(story);
  };

  const at = steps.indexOf(step);
  const targets = {
    'previous-move': lastStepOf(step.turnNumber - 1),
    'previous-call': steps[at - 1],
    'next-call': steps[at + 1],
    'next-move': nextMove(),
  };
  for (const [id, target] of Object.entries(targets)) {
    byId(id).toggleAttribute('disabled', !target);
    byId(id).onclick = () => target && go(target);
  }
  byId('ask').setAttribute('aria-checked', String(ask));
  byId('ask').onclick = () => go({ ...step, isQuestion: true }, !ask);

  drawCaption(story, step);
  drawGame(story, step);
  drawCalls(story, step, ask, (index) => go({ ...step, index, isQuestion: true }));
  drawClasses(story, step);
  drawSource(story, step);

  function lastStepOf(turnNumber: number): Step | undefined {
    return steps.findLast((other) => other.turnNumber === turnNumber);
  }

  /** The end of this move or the next, but never past its "safe or risky?". */
  function nextMove(): Step | undefined {
    return steps.slice(at + 1).find(({ call }) => !call);
  }
}

function isStory(value: unknown): value is Story {
  return typeof value === 'object' && value !== null && 'turns' in value;
}

const story: unknown = JSON.parse(byId('story').textContent);
if (isStory(story)) {
  document.title = `Hanabi: ${story.title}`;
  fill('title', story.title);
  draw(story);
  addEventListener('hashchange', () => draw(story));
  addEventListener('keydown', (event) => {
    const id = KEYS.get(event.key) ?? KEYS.get(event.code);
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId(id).click();
  });
}
