import { byId, element, fill, scrollTo } from './dom';
import { callsKnownAt, endedAt, labelAsWritten, type Step } from './steps';
import type { Story } from './story';

/** Draws the calls of this turn. A call gets its result when it has ended. */
export function drawCalls(
  story: Story,
  step: Step,
  ask: boolean,
  goTo: (index: number) => void,
): void {
  const ended = endedAt(step);
  // While the room is asked, the later calls and the notes would give answers away.
  const calls = callsKnownAt(step).slice(0, ask ? step.index + 1 : undefined);
  const lines = calls.map((call, index) => {
    const isCurrent = index === step.index;
    const isAnswered = isCurrent && !step.isQuestion;
    const label = ask && !isAnswered ? labelAsWritten(story, call) : call.label;
    const result = call.result && ended.includes(index) ? ` → ${call.result}` : '';
    const ending = result + (call.times > 1 ? ` ×${call.times}` : '');
    const code = element(
      'code',
      '',
      element('span', '', label),
      element('small', 'given', call.given),
      element('small', '', ending),
    );
    code.title = call.given + result;
    code.style.setProperty('--depth', String(call.depth));
    const answer = isAnswered ? `the body in ${story.classes[call.owner]?.name}` : '?';
    const note = element('span', 'note', ask ? (isCurrent ? answer : '') : call.relation);
    const line = element(
      'li',
      isCurrent ? 'current' : index > step.index ? 'later' : '',
      code,
      note,
    );
    line.onclick = () => goTo(index);
    return line;
  });
  byId('calls').style.setProperty('--lines', String(Math.min(callsKnownAt(step).length || 1, 14)));
  fill('calls', ...lines);
  scrollTo('calls', lines[step.index]);
}
