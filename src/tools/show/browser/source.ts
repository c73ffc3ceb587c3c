import { byId, element, fill, scrollTo } from './dom';
import { memberOf, type Step } from './steps';
import type { Story } from './story';

/** Shows the line that is about to run in its file or, if that is not in the story, the method that runs. */
export function drawSource(story: Story, { turn, moment, index, call, isQuestion }: Step): void {
  const source = byId('source');
  // The end of a program has no line, so the file of the moment before stays.
  const file = (moment?.place ?? turn?.moments[index - 1]?.place)?.file ?? '';
  const lines = isQuestion ? undefined : story.files?.[file];
  const member = call && !isQuestion ? memberOf(story, call) : undefined;
  const advice = isQuestion
    ? `Press ${call ? 'a class' : 'your answer'}. To go on without a vote, press →.`
    : 'At each call, the method that runs is shown here.';
  fill('place', moment?.place && !isQuestion ? `${file}:${moment.place.line}` : '');
  if (lines && source.dataset.file !== file)
    source.innerHTML = lines.map((line) => `<div class="line"><code>${line}</code></div>`).join('');
  source.dataset.file = lines ? file : '';
  source.querySelector('.next')?.classList.remove('next');
  if (lines) {
    const next = source.children[(moment?.place?.line ?? 0) - 1];
    next?.classList.add('next');
    return scrollTo('source', next);
  }
  if (member) source.innerHTML = member.markup;
  else fill('source', element('span', 'hljs-comment', advice));
  source.scrollTop = 0;
}

/** Shows what a program has printed so far, down to its last line. */
export function drawOutput({ output = '' }: Story, { moment }: Step): void {
  const screen = element('pre', 'output', output.slice(0, moment?.printed));
  screen.tabIndex = 0;
  fill('output', screen);
  screen.scrollTop = screen.scrollHeight;
}
