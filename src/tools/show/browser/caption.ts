import { byId, fill } from './dom';
import { memberOf, type Step } from './steps';
import type { Story } from './story';

/** Says which turn this is and, in a sentence, what happens at this step. */
export function drawCaption(story: Story, step: Step, isLast: boolean): void {
  const { turn, turnNumber, isQuestion } = step;
  const total = step.hidesOutcome ? '' : ` of ${story.turns.length}`;
  if (story.game) fill('turn', turn ? `Turn ${turnNumber}${total}` : 'The deal');
  else fill('turn', `Step ${step.index + 1} of ${turn?.moments.length}`);
  fill('command', [turn?.move?.mover, turn?.command].filter(Boolean).join(': '));
  fill(
    'caption',
    isLast ? `${turn?.outcome ?? ''} ${story.ending}`.trim() : sentenceFor(story, step),
  );
  byId('caption').classList.toggle('question', isQuestion);
}

function sentenceFor(story: Story, { turn, moment, call, isQuestion }: Step): string {
  if (!turn) return 'Press → to go call by call, or ↓ to take larger steps.';
  if (moment?.text) return moment.text;
  if (moment?.kind === 'line') return `Line ${moment.place?.line} is about to run.`;
  if (!call) return isQuestion ? 'Safe or risky? Or does the play fail?' : turn.outcome;

  const [objectClass, owner, writer] = [call.objectClass, call.owner, call.superFrom ?? -1].map(
    (index) => story.classes[index]?.name,
  );
  const member = memberOf(story, call);
  const noun = member?.form === 'constructor' ? 'constructor' : 'method';
  const target = member?.isStatic
    ? `the class ${objectClass}`
    : call.isBorrowed && call.objectClass === call.owner
      ? call.who || 'no object'
      : `an object of class ${objectClass}`;
  const situation =
    noun === 'method'
      ? `${writer ? `In ${writer}, super.` : ''}${member?.name}${member?.form === 'accessor' ? ' is used' : '() is called'} on ${target}.`
      : writer
        ? `The constructor of ${writer} calls super(...).`
        : `An object of class ${objectClass} is made.`;
  if (isQuestion) return `${situation} Whose ${noun} runs?`;
  return `${situation} ${call.isTrap ? `What runs is ${call.relation}.` : `The ${noun} of ${owner} runs${call.thrown ? `, and throws ${call.thrown}` : ''}.`}`;
}
