import { byId, element, fill } from './dom';
import type { Step } from './steps';
import type { Story } from './story';

/** Draws the two players and their one board, and the calls of this move. */
export function drawCalls(
  story: Story,
  step: Step,
  ask: boolean,
  goTo: (index: number) => void,
): void {
  drawObjects(story, step);
  // While the room is asked, the later calls would give the answers away.
  const calls = step.turn?.calls.slice(0, ask ? step.index + 1 : undefined) ?? [];
  const lines = calls.map((call, index) => {
    const isCurrent = index === step.index;
    const name = `${story.classes[call.objectClass]?.name}.${call.method}`;
    const note = isCurrent && step.isQuestion ? '?' : call.relation;
    const line = element(
      'li',
      isCurrent ? 'current' : index > step.index ? 'later' : '',
      element(
        'code',
        '',
        `${'  '.repeat(call.depth)}${name}${call.times > 1 ? ` ×${call.times}` : ''}`,
      ),
      element('span', 'note', note),
    );
    line.onclick = () => goTo(index);
    return line;
  });
  byId('calls').style.setProperty('--lines', String(Math.min(step.turn?.calls.length ?? 1, 16)));
  fill('calls', ...lines);
  const current = lines[step.index];
  if (current) byId('calls').scrollTop = current.offsetTop - byId('calls').clientHeight / 2;
}

function drawObjects({ playerClass, classes }: Story, { state, call }: Step): void {
  const box = (name: string, className: string, isActive: boolean): HTMLElement =>
    element(
      'div',
      isActive ? 'object active' : 'object',
      element('b', '', name),
      element('code', '', className),
    );
  const [first = '', second = ''] = state.hands.map(({ holder }) =>
    box(holder, playerClass, call?.who === holder),
  );
  const isOnBoard = call !== undefined && classes[call.objectClass]?.name === 'Board';
  fill(
    'objects',
    first,
    element('div', 'arrow right', 'board'),
    box('one board', 'Board', isOnBoard),
    element('div', 'arrow left', 'board'),
    second,
  );
}
