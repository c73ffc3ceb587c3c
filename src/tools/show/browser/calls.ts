import { byId, element, fill, scrollTo } from './dom';
import { callsKnownAt, memberOf, type Step } from './steps';
import type { PageCall, Story } from './story';

/** Draws the players and their one board, and the calls of this turn. */
export function drawCalls(
  story: Story,
  step: Step,
  ask: boolean,
  goTo: (index: number) => void,
): void {
  drawObjects(story, step);
  // While the room is asked, the later calls and the notes would give answers away.
  const calls = callsKnownAt(step).slice(0, ask ? step.index + 1 : undefined);
  const lines = calls.map((call, index) => {
    const isCurrent = index === step.index;
    const isAnswered = isCurrent && !step.isQuestion;
    const label =
      ask && !isAnswered && call.superFrom !== null ? superLabel(story, call) : call.label;
    const code = element('code', '', `${label}${call.times > 1 ? ` ×${call.times}` : ''}`);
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

function superLabel(story: Story, call: PageCall): string {
  const member = memberOf(story, call);
  return member?.form === 'constructor' ? 'super(...)' : `super.${member?.name}`;
}

function drawObjects({ game, classes }: Story, { turn, call }: Step): void {
  if (!game) return;
  const activeClass = call && classes[call.objectClass]?.name;
  function box(
    name: string,
    className: string,
    isActive = call?.who === name && activeClass === className,
  ): HTMLElement {
    return element(
      'div',
      isActive ? 'object active' : 'object',
      element('b', '', name),
      element('code', '', className),
    );
  }
  const [first = '', second = ''] = game.deal.hands.map(({ holder }) =>
    box(holder, game.playerClass),
  );
  const board = box('one board', 'Board', activeClass === 'Board');
  fill(
    'objects',
    first,
    element('div', 'arrow right', 'board'),
    board,
    element('div', 'arrow left', 'board'),
    second,
  );
  const held = new Map(
    turn?.move?.held.map(({ who, className }) => [who + className, box(who, className)]),
  );
  fill('held', ...held.values());
}
