import { byId, element, fill } from './dom';
import { memberOf, type Step } from './steps';
import type { Story } from './story';

/** Shows the source of the method that runs, from its top. */
export function drawSource(story: Story, { call, isQuestion }: Step): void {
  const member = call && !isQuestion ? memberOf(story, call) : undefined;
  const advice = isQuestion
    ? 'Vote first. Then press →.'
    : 'At each call, the method that runs is shown here.';
  const lines = (member?.source ?? '').split('\n');
  byId('source').style.setProperty('--lines', String(lines.length));
  byId('source').style.setProperty(
    '--columns',
    String(Math.max(1, ...lines.map(({ length }) => length))),
  );
  fill('place', call && member ? `${story.classes[call.owner]?.file}:${member.line}` : '');
  const markup = call && member && story.classes[call.owner]?.markup[call.member];
  if (markup) byId('source').innerHTML = markup;
  else fill('source', element('span', 'hljs-comment', advice));
  byId('source').scrollTop = 0;
}

/** Shows what a program has printed so far, down to its last line. */
export function drawOutput({ output = '', turns }: Story, { turn, call }: Step): void {
  const printed = call?.printed ?? turn?.printed ?? turns[0]?.calls[0]?.printed;
  const screen = element('pre', 'output', output.slice(0, printed));
  screen.tabIndex = 0;
  fill('output', screen);
  screen.scrollTop = screen.scrollHeight;
}
