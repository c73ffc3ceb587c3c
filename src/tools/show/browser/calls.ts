import { element, fill, scrollTo } from './dom';
import { callsKnownAt, labelAsWritten, type Step } from './steps';
import type { Story } from './story';

const MAX_DRAWN = 200;

/** Draws the calls of this turn. A call gets its result when it has ended. */
export function drawCalls(
  story: Story,
  step: Step,
  ask: boolean,
  goTo: (index: number) => void,
): void {
  const known = callsKnownAt(step);
  const begun = known.filter(({ begins }) => begins <= step.index).length;
  // While the room is asked, the later calls and the notes would give answers away.
  const calls = known.slice(
    Math.max(begun - MAX_DRAWN, 0),
    ask || !story.game ? begun : begun + MAX_DRAWN,
  );
  const lines = calls.map((call) => {
    const isCurrent = call === step.call;
    const isAnswered = isCurrent && !step.isQuestion;
    const label = ask && !isAnswered ? labelAsWritten(story, call) : call.label;
    const isOver = (call.ends ?? Infinity) <= step.index && !step.hidesOutcome;
    const result = call.result && isOver ? ` → ${call.result}` : '';
    const code = element('code', '', label, element('small', '', call.given + result));
    code.style.setProperty('--depth', String(call.depth));
    const answer = isAnswered ? `the body in ${story.classes[call.owner]?.name}` : '?';
    const note = element('span', 'note', ask ? (isCurrent ? answer : '') : call.relation);
    const state = isCurrent ? 'current' : call.begins > step.index ? 'later' : '';
    const line = element('li', state, code, note);
    line.onclick = () => goTo(call.begins);
    return line;
  });
  fill('calls', ...lines);
  scrollTo('calls', lines.find(({ className }) => className === 'current') ?? lines.at(-1));
}
